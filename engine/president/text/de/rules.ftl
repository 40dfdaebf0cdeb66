section-cards = Die Karten
section-trick = Ein Stich
section-special = Besondere Züge
section-runs = Straßen und Farben
section-finish = Fertig werden
section-start = Das erste Ausspiel
section-next = Die nächste Runde
section-score = Die Wertung
section-notes = Unsere Bräuche

preset-two-deck = Zwei Decks
preset-two-low = 2 ganz unten
preset-no-twos = Ohne die 2
preset-eight-skips = Ein Deck, 8 lässt aussetzen
preset-hearts-seven = Herz-7 beginnt
preset-classic = Klassisch
preset-revolution = Revolution
preset-equal-skip = Aussetzen bei Gleichstand
preset-party = Party
preset-tycoon = Tycoon
preset-daifugo = Daifugō
preset-tycoon-full = Tycoon komplett
preset-french = Französisch
preset-german = Deutsch
preset-dutch = Niederländisch
preset-college = College
changed-preset = { $preset }, mit Änderungen

rule-round-over = Das Ende einer Runde
    .says = Die Runde endet, sobald alle bis auf einen fertig sind.
rule-must-lead = Ausspielen
    .says = Jeder Stich beginnt damit, dass jemand Karten ausspielt.
rule-not-in-hand = Deine eigenen Karten
    .says = Du kannst nur Karten legen, die du auf der Hand hast.
rule-mixed-ranks = Immer nur ein Wert
    .says = Alle Karten eines Zugs haben denselben Wert.
rule-wrong-count = Gleich viele Karten
    .says = Leg so viele Karten, wie auf dem Tisch liegen.
rule-too-weak = Überbieten
    .says = Stärkere Karten schlagen schwächere, nie umgekehrt.
rule-trick-end = Wer als Nächstes ausspielt
    .says =
        Ein Stich endet, sobald die Reihe wieder an den kommt, der vorn liegt. Er spielt dann aus. Ist
        er schon fertig, tut es der Nächste, der noch Karten hat.
rule-going-out = Fertig werden
    .says = Legst du deine letzte Karte, bekommst du den besten Platz, der noch frei ist.
rule-deal = Geben
    .says =
        { $spare_cards ->
           *[dealt] Alle Karten werden einzeln verteilt, zuerst an den Spieler links vom Geber. Die
                Ersten bekommen also vielleicht eine Karte mehr.
            [set-aside] Die Karten werden einzeln verteilt, zuerst an den Spieler links vom Geber.
            [to-lowest] Alle Karten werden einzeln verteilt, zuerst an den Spieler links vom Geber.
        }

house-rule = Hausregel: { $title }
yes-or-no =
    { $value ->
        [no] Nein
       *[yes] Ja
    }
idle-rule = Die Regel „{ $option }“ bewirkt hier nichts.
rule-ranks = Werte, von schwach nach stark
    .title = Die Rangfolge
    .brief = { $ranks }
    .says = Die Rangfolge ist, von schwach nach stark: { $ranks }.
rule-decks = Decks
    .brief =
        { $value ->
            [1] Eins
           *[2] Zwei
        }
    .says =
        { $value ->
            [1] Gespielt wird mit einem Deck.
           *[2] Gespielt wird mit zwei zusammengemischten Decks.
        }
rule-jokers = Joker
    .brief =
        { $value ->
            [0] Keine
            [1] Ein Joker
            [2] Zwei Joker
            [3] Drei Joker
           *[4] Vier Joker
        }
    .says =
        { $value ->
            [0] Gespielt wird ohne Joker.
            [1] Ein Joker ist im Spiel. { jokers-are-wild }
            [2] Zwei Joker sind im Spiel. { jokers-are-wild }
            [3] Drei Joker sind im Spiel. { jokers-are-wild }
           *[4] Vier Joker sind im Spiel. { jokers-are-wild }
        }
jokers-are-wild =
    { $jokers_wild ->
       *[yes] Ein Joker ergänzt jeden Satz als weitere Karte desselben Werts. Joker ohne andere Karten
            sind der stärkste Zug ihrer Größe, und nichts zieht mit ihnen gleich.
        [no] Joker sind der stärkste Zug ihrer Größe, und nichts zieht mit ihnen gleich.
    }
rule-jokers-wild = Joker ersetzen jede Karte
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Ein Joker ersetzt keine Karte: Er wird nie mit anderen Werten zusammen gelegt.
           *[yes] Ein Joker darf jede andere Karte ersetzen.
        }
rule-spare-cards = Übrige Karten
    .brief =
        { $value ->
            [dealt] Werden verteilt
            [set-aside] Kommen beiseite
           *[to-lowest] An die letzten Plätze
        }
    .says =
        { $value ->
            [dealt] Gehen die Karten beim Geben nicht auf, werden auch die übrigen verteilt.
            [set-aside] Gehen die Karten beim Geben nicht auf, bleiben die übrigen verdeckt liegen und
                spielen nicht mit. Ist die Startkarte darunter, spielt aus, wer links vom Geber sitzt.
           *[to-lowest] Gehen die Karten beim Geben nicht auf, bekommt ab der zweiten Runde der Letzte
                eine der übrigen, dann der Vorletzte und so weiter.
        }
rule-equal-rank = Den gleichen Wert legen
    .title = Gleicher Wert
    .brief =
        { $value ->
            [forbidden] Nicht erlaubt
            [beats] Erlaubt
            [beats-and-skips] Erlaubt, lässt aussetzen
            [clears] Erlaubt, räumt ab
            [match-or-skip] Erlaubt, der Nächste muss gleichziehen
           *[skips] Lässt aussetzen, holt aber nicht den Stich
        }
    .says =
        { $value ->
            [forbidden]
                { $suit_order ->
                    [named] Der gleiche Wert reicht nur mit einer besseren Farbe.
                   *[none] Der gleiche Wert reicht nicht: Du musst höher legen.
                }
            [beats] Du darfst mit dem gleichen Wert gleichziehen. Das zählt wie jeder andere Zug.
            [beats-and-skips] Du darfst mit dem gleichen Wert gleichziehen. Das zählt wie jeder andere
                Zug, und der Nächste setzt aus.
            [clears] Du darfst mit dem gleichen Wert gleichziehen. Das räumt den Tisch ab, und du
                spielst aus.
            [match-or-skip]
                { $one_turn_each ->
                    [yes] Du darfst mit dem gleichen Wert gleichziehen. Der Nächste muss dann auch
                        diesen Wert legen oder passen. Passt er, hat der Spieler nach ihm freie Wahl.
                   *[no] Du darfst mit dem gleichen Wert gleichziehen. Der Nächste muss dann auch
                        diesen Wert legen oder aussetzen. Setzt er aus, bleibt er im Stich, und der
                        Spieler nach ihm hat freie Wahl.
                }
           *[skips] Du darfst mit dem gleichen Wert gleichziehen, und der Nächste setzt aus. Vorn
                liegt aber weiter der Spieler, mit dem du gleichgezogen hast.
        }
skips-equal-rank = Wer gleichzieht, lässt den Nächsten aussetzen.
rule-after-pass = Nach dem Passen
    .title = Passen
    .brief =
        { $value ->
            [out] Raus aus dem Stich
           *[may-return] Darf wieder einsteigen
        }
    .says =
        { $value ->
            [out] Hast du gepasst, bist du bis zum Ende des Stichs raus.
           *[may-return] Passen gilt nur, bis jemand legt. Dann bist du wieder dabei.
        }
rule-leader-may-pass = Passen statt ausspielen
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Wer ausspielt, muss Karten legen und darf nicht passen.
           *[yes] Wer ausspielen soll, darf passen, und das Ausspiel wandert weiter. Der Letzte, der
                ausspielen kann, muss es tun.
        }
rule-answer-size = Mit mehr Karten überbieten
    .brief =
        { $value ->
            [same] Nicht erlaubt
            [same-or-more] Wenn der Wert reicht
           *[more-beats] Mehr Karten gewinnen immer
        }
    .says =
        { $value ->
            [same] Du darfst nicht mehr Karten legen, als auf dem Tisch liegen.
            [same-or-more] Auf einen Satz darfst du einen größeren legen, wenn sein Wert reicht. Ab
                dann gilt im Stich die neue Anzahl.
           *[more-beats] Jeder größere Satz schlägt einen kleineren, egal mit welchem Wert. Ab dann
                gilt im Stich die neue Anzahl.
        }
rule-must-play = Wer kann, muss legen
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Du darfst auch passen, wenn du legen könntest.
           *[yes] Du darfst nur passen, wenn du nichts legen kannst oder selbst vorn liegst.
        }
rule-owner-may-answer = Sich selbst überbieten
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Niemand überbietet die eigenen Karten.
           *[yes] Wer vorn liegt, wieder an die Reihe kommt und noch Karten hat, darf weiterlegen. Der
                Stich endet erst, wenn er passt.
        }
rule-one-turn-each = Jeder ist nur einmal dran
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Ein Stich kann mehrmals um den Tisch gehen.
           *[yes] Jeder ist pro Stich nur einmal dran, egal ob er legt, passt oder aussetzt.
        }
rule-jump-in = Einwerfen
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Niemand legt, ohne dran zu sein.
           *[yes]
                { $any_jokers ->
                    [yes] { jumping-in } Auch mit einem Joker geht es nicht.
                   *[no] { jumping-in }
                }
        }
jumping-in =
    Bringen deine Karten den obersten Wert auf genau vier in Folge, darfst du sie jederzeit einwerfen,
    auch nach dem Passen. Das räumt den Tisch ab, und du spielst aus. Auf deinen eigenen Zug darfst du
    nicht einwerfen.
rule-four-clears = Vierling räumt ab
    .brief =
        { $value ->
            [never] Nein
            [four-or-more] Vier oder mehr
           *[exactly-four] Genau vier
        }
    .says =
        { $value ->
            [never] Ein Vierling allein beendet den Stich noch nicht.
            [four-or-more] Wer vier oder mehr gleiche Karten auf einmal legt, räumt den Tisch ab und
                spielt aus.
           *[exactly-four] Wer vier gleiche Karten auf einmal legt, räumt den Tisch ab und spielt aus.
                Diese Regel gilt für genau vier, nie für mehr.
        }
rule-revolution = Revolution
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Es gibt keine Revolution.
           *[yes] Vier oder mehr gleiche Karten in einem Zug drehen die Rangfolge um, bis die Runde
                endet oder es wieder jemand tut.
        }
rule-skip-rank = Wert, der aussetzen lässt
    .brief =
        { $value ->
            [none] Keiner
           *[named] { $rank }, einzeln
        }
    .says =
        { $value ->
            [none] Kein Wert lässt den Nächsten aussetzen.
           *[named] { CAPITAL(FORM($rank, article: "lone")) } lässt den Nächsten aussetzen. Diese Regel
                gilt nur für eine Einzelkarte, nie für einen Satz.
        }
skips-skip-rank = { CAPITAL(FORM($rank, article: "lone")) } lässt den Nächsten aussetzen.
rule-clear-rank = Wert, der abräumt
    .brief =
        { $value ->
            [none] Keiner
           *[named] { CAPITAL(FORM($rank, article: "every")) }
        }
    .says =
        { $value ->
            [none] Kein Wert räumt von sich aus den Tisch ab.
           *[named] { CAPITAL(FORM($rank, article: "every")) } räumt den Tisch ab, einzeln oder im
                Satz. Wer abräumt, spielt aus.
        }
rule-trump-rank = Wert, der alles schlägt
    .brief =
        { $value ->
            [none] Keiner
           *[named] { $rank }, einzeln
        }
    .says =
        { $value ->
            [none] Keine Einzelkarte darf auf alles.
           *[named] { CAPITAL(FORM($rank, article: "lone")) } ist Trumpf: Die Karte darf auf
                alles{ but-not-jokers }. Sie räumt den Tisch ab, auch beim Ausspiel. Ein Satz davon ist
                kein Trumpf.
        }
allowed-trump-rank =
    Einzeln gelegt ist { $play } hier Trumpf und darf deshalb auf { FORM($table, case: "acc") }.
rule-reverse-rank = Wert, der die Rangfolge umdreht
    .brief =
        { $value ->
            [none] Keiner
           *[named] { CAPITAL(FORM($rank, article: "every")) }
        }
    .says =
        { $value ->
            [none] Kein Wert dreht die Rangfolge um.
           *[named] { CAPITAL(FORM($rank, article: "every")) }, einzeln oder im Satz, dreht die
                Rangfolge bis zum Ende des Stichs um.
        }
rule-four-beats-any = Vierling ist eine Bombe
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Ein Vierling ist keine Bombe: Du kannst ihn nur ausspielen oder auf vier Karten legen.
           *[yes] Vier oder mehr gleiche Karten dürfen auf jeden Zug aus einer bis drei Karten. Ab dann
                gilt im Stich die neue Anzahl.
        }
allowed-four-beats-any =
    { CAPITAL($play) } sind hier eine Bombe und dürfen deshalb auf { FORM($table, case: "acc") }.
rule-completing-four-clears = Vier in Folge räumen ab
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Gleiche Züge nacheinander ergeben zusammen keinen Vierling.
           *[yes] Wer gleichzieht und damit einen Wert auf vier oder mehr Karten in Folge bringt, räumt
                den Tisch ab und spielt aus.
        }
rule-powers = Sonderkarten
    .brief =
        { $value ->
            [none] Keine
           *[named] { $cards }
        }
    .says =
        { $value ->
            [none] Keine andere Karte hat eine Sonderwirkung.
           *[named] { $powers }
        }
# The sentences that follow say „So eine Karte“, as „Sie“ would seem to mean a Dame just named.
power-laid =
    { $laid ->
        [alone] { CAPITAL(FORM($cards, article: "lone")) } ist eine Sonderkarte.
        [on-joker] { CAPITAL(FORM($cards, article: "lone")) } ist eine Sonderkarte, wenn ein einzelner
            Joker liegt, und darf auf ihn gelegt werden.
       *[any]
            { $whole_ranks ->
                [yes] { CAPITAL(FORM($cards, article: "every")) } ist eine Sonderkarte, einzeln oder im
                    Satz.
               *[no] { CAPITAL(FORM($cards, article: "every")) } ist eine Sonderkarte, einzeln oder in
                    einem Satz aus solchen Karten.
            }
    }
power-goes-on =
    { $on ->
        [same-size] So eine Karte darf auf jeden gleich großen Satz{ but-not-jokers }.
        [one-more] So eine Karte darf auch auf jeden Satz, der eine Karte mehr hat{ but-not-jokers }.
       *[anything] So eine Karte darf auf alles{ but-not-jokers }.
    }
but-not-jokers =
    { $any_jokers ->
        [yes] , außer auf einen Zug nur aus Jokern
       *[no] { "" }
    }
power-does =
    { $deed ->
        [skips] So eine Karte lässt den Nächsten aussetzen.
        [flips] So eine Karte dreht die Rangfolge bis zum Ende des Stichs um.
        [revolts] So eine Karte löst eine Revolution aus: Die Rangfolge ist umgedreht, bis die Runde endet oder
            die nächste Revolution kommt.
        [turns] So eine Karte ändert die Spielrichtung.
        [covers]
            { $any_jokers ->
                [yes] Auf einem gleich großen Satz ist so eine Karte durchsichtig, außer auf einem nur aus Jokern:
               *[no] Auf einem gleich großen Satz ist so eine Karte durchsichtig:
            } Für den Nächsten zählt der Wert darunter.
       *[clears] So eine Karte räumt den Tisch ab, und wer sie gelegt hat, spielt aus.
    }
power-covers-weaker =
    So eine Karte ist durchsichtig, aber nur auf einem gleich großen Satz, auf den sie ohnehin darf:
    Für den Nächsten zählt der Wert darunter.
power-idle =
    { $why ->
        [too-weak] { CAPITAL(FORM($cards, article: "the")) } ist fast nie durchsichtig, denn die Karte darf auf kaum etwas gelegt werden.
        [needless] { CAPITAL(FORM($cards, article: "the")) } darf dadurch auf kaum etwas Neues, denn die Karte schlägt das ohnehin.
        [no-joker] { CAPITAL(FORM($cards, article: "the")) } trifft nie auf einen einzelnen Joker.
       *[cleared]
            { $part ->
                [skips] { CAPITAL(FORM($cards, article: "the")) } lässt nie jemanden aussetzen, denn die Karte räumt den Tisch ab.
                [flips] { CAPITAL(FORM($cards, article: "the")) } dreht die Rangfolge nie für den Stich um, denn die Karte räumt den Tisch ab.
               *[covers] { CAPITAL(FORM($cards, article: "the")) } ist nie durchsichtig, denn die Karte räumt den Tisch ab.
            }
    }
skips-powers = Eine Sonderkarte lässt den Nächsten aussetzen.
rule-runs = Straßen
    .brief =
        { $value ->
            [none] Keine
            [one-suit] In einer Farbe
           *[any-suits] In beliebigen Farben
        }
    .says =
        { $value ->
            [none] Es gibt keine Straßen.
            [one-suit] Du darfst auch eine Straße legen: drei oder mehr Werte in Folge, in einer Farbe.
                Nur eine stärkere, gleich lange Straße überbietet sie.
           *[any-suits] Du darfst auch eine Straße legen: drei oder mehr Werte in Folge, in beliebigen
                Farben. Nur eine stärkere, gleich lange Straße überbietet sie.
        }
rule-run-overlap = Straßen dürfen überlappen
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Eine Straße muss nach dem Ende der Straße beginnen, die sie überbietet.
           *[yes] Eine Straße muss nur mit einem stärkeren Wert beginnen als die Straße, die sie
                überbietet.
        }
rule-run-revolution = Lange Straße ist Revolution
    .brief =
        { $value ->
            [none] Nein
           *[other] Ab { $value } Karten
        }
    .says =
        { $value ->
            [none] Keine Straße löst eine Revolution aus.
           *[other] Eine Straße aus { $value } oder mehr Karten dreht die Rangfolge um, bis die Runde
                endet oder die nächste Revolution kommt.
        }
rule-run-powers = Sonderkarten wirken in Straßen
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] In einer Straße hat kein Wert eine Sonderwirkung.
           *[yes]
                { $any_jokers ->
                    [no] Hat ein Wert im Satz eine Sonderwirkung, hat er sie auch in einer Straße.
                   *[yes] Hat ein Wert im Satz eine Sonderwirkung, hat er sie auch in einer Straße,
                        selbst wenn ein Joker ihn ersetzt.
                }
        }
skips-run-powers = Eine Sonderkarte in der Straße lässt den Nächsten aussetzen.
rule-suit-lock = Farbzwang
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Du darfst mit beliebigen Farben überbieten.
           *[yes]
                { $any_jokers ->
                    [no] Wer mit genau denselben Farben überbietet, löst den Farbzwang aus. Jeder
                        weitere Zug in diesem Stich muss diese Farben haben.
                   *[yes] Wer mit genau denselben Farben überbietet, löst den Farbzwang aus, wenn in
                        keinem der beiden Züge ein Joker steckt. Jeder weitere Zug in diesem Stich muss
                        diese Farben haben. Ein Joker ersetzt dabei jede Farbe.
                }
        }
rule-suit-order = Farben, von schwach nach stark
    .brief =
        { $value ->
            [none] Alle gleich
           *[named] { $suits }
        }
    .says =
        { $value ->
            [none] Keine Farbe ist stärker als eine andere.
           *[named] Bei gleichem Wert und gleicher Anzahl ist der Satz mit der besten Farbe stärker. Das
                ist dann kein Gleichstand. Von schwach nach stark gilt immer: { $suits }.
        }
rule-forbidden-finish = Verbotene Schlusskarten
    .brief =
        { $value ->
            [none] Keine
            [strongest] Der stärkste Wert
           *[named]
                { $strongest ->
                    [yes] { $ranks } und der stärkste Wert
                   *[no] { $ranks }
                }
        }
    .says =
        { $value ->
            [none] Du darfst mit jeder Karte fertig werden.
            [strongest] Steckt in deinem letzten Zug der gerade stärkste Wert, Joker nicht mitgezählt,
                bekommst du den schlechtesten Platz, der noch frei ist.
           *[named]
                { $strongest ->
                    [yes] Steckt in deinem letzten Zug { FORM($names, article: "a") } oder der gerade
                        stärkste Wert, bekommst du den schlechtesten Platz, der noch frei ist.
                   *[no] Steckt in deinem letzten Zug { FORM($names, article: "a") }, bekommst du den
                        schlechtesten Platz, der noch frei ist.
                }
        }
rule-president-falls = Der Präsident stürzt
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Wer { $president } ist und nicht wieder zuerst fertig wird, spielt weiter wie alle anderen.
           *[yes] Wer { $president } ist, scheidet sofort aus, wenn jemand anderes den ersten Platz holt,
                und bekommt den schlechtesten Platz, der noch frei ist.
        }
rule-going-out-clears = Wer fertig wird, räumt ab
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Wird jemand fertig, geht der Stich weiter.
           *[yes] Die letzten Karten eines Spielers räumen den Tisch ab.
        }
rule-lead-after-out = Wer ausspielt, wenn jemand fertig ist
    .brief =
        { $value ->
            [next] Der Nächste
            [lowest-title] Der niedrigste Titel
           *[highest-title] Der höchste Titel
        }
    .says =
        { $value ->
            [next] Ist der Gewinner eines Stichs schon fertig, spielt der Nächste aus, der noch Karten
                hat.
            [lowest-title] Ab der zweiten Runde gilt: Ist der Gewinner eines Stichs schon fertig, spielt
                von allen, die noch Karten haben, der Schlechteste der vorigen Runde aus.
           *[highest-title] Ab der zweiten Runde gilt: Ist der Gewinner eines Stichs schon fertig, spielt
                von allen, die noch Karten haben, der Beste der vorigen Runde aus.
        }
rule-titles = Titel
    .title = Die Titel
    .brief =
        { $value ->
            [dishwasher] Tellerwäscher
            [own] { $names }
           *[scum] Bettler
        }
    .says =
        { $value ->
            [dishwasher] Wer zuerst fertig ist, wird Präsident, der Zweite Vizepräsident und der Letzte
                Tellerwäscher.
            [own] Wer zuerst fertig ist, wird { $first }, der Zweite { $second } und der Letzte
                { $last }. Der Vorletzte wird { $penultimate }, jeder andere { $middle }.
           *[scum] Wer zuerst fertig ist, wird Präsident, der Zweite Vizepräsident und der Letzte
                Bettler.
        }
rule-first-lead = Wer die erste Runde beginnt
    .brief =
        { $value ->
            [first-seat] Links vom Geber
            [lowest-club] Niedrigste Kreuzkarte
           *[named] { $card }
        }
    .says =
        { $value ->
            [first-seat] In der ersten Runde spielt aus, wer links vom Geber sitzt.
            [lowest-club] In der ersten Runde spielt aus, wer die niedrigste Kreuzkarte hat.
           *[named] In der ersten Runde spielt aus, wer { FORM($card, article: "the", case: "acc") } hat.
        }
rule-must-open-with-card = Diese Karte muss gelegt werden
    .title = Die Startkarte
    .brief = { yes-or-no }
    .says =
        { $value ->
            [no] Beim ersten Ausspiel ist jede Karte und jeder Satz erlaubt.
           *[yes]
                { $next_lead ->
                    [first-lead] Im ersten Zug jeder Runde muss die Startkarte dabei sein.
                   *[other] Im allerersten Zug muss die Startkarte dabei sein.
                }
        }
rule-swap = Getauschte Karten
    .title = Der Kartentausch
    .brief =
        { $value ->
            [sum-2-1] Zwei, bei den Vizes eine
            [sum-3-2-1] Drei, zwei und eine
            [2] Zwei
            [1] Eine
           *[none] Keine
        }
    .says =
        { $value ->
            [sum-2-1] Eine neue Runde beginnt mit dem Kartentausch. { swap-of-two } Ab { $vices_from }
                Spielern tauschen { the-vices } auf dieselbe Art eine Karte.
            [sum-3-2-1] Eine neue Runde beginnt mit dem Kartentausch. { swap-of-two } Ab { $vices_from }
                Spielern tauschen { the-vices } auf dieselbe Art eine Karte. Ab 6 Spielern tauschen der
                Erste und der Letzte drei Karten, { the-vices } zwei, der Dritte und der Drittletzte eine.
            [2] Eine neue Runde beginnt mit einem einzigen Tausch. { swap-of-two }
            [1] Eine neue Runde beginnt mit einem einzigen Tausch. { swap-of-one }
           *[none] Es werden keine Karten getauscht.
        }
the-vices =
    { $own_titles ->
        [yes] der Zweite und der Vorletzte
       *[no] die beiden Vizes
    }
swap-of-two =
    { $takes ->
        [asked] { CAPITAL(the-president) } bekommt zwei Karten vom Letzten und { sends-two }.
       *[strongest] Der Letzte muss seine zwei besten Karten abgeben. { CAPITAL(the-president) } bekommt
            sie und { sends-two }.
    }
sends-two =
    { $give_back ->
        [weakest] gibt zwei zurück
       *[any] gibt zwei beliebige zurück
    }
swap-of-one =
    { $takes ->
        [asked] { CAPITAL(the-president) } bekommt eine Karte vom Letzten und { sends-one }.
       *[strongest] Der Letzte muss seine beste Karte abgeben. { CAPITAL(the-president) } bekommt sie
            und { sends-one }.
    }
sends-one =
    { $give_back ->
        [weakest] gibt eine zurück
       *[any] gibt eine beliebige zurück
    }
rule-takes = Was der Höhere bekommt
    .brief =
        { $value ->
            [strongest] Die stärksten Karten
           *[asked] Die Werte, die er verlangt
        }
    .says =
        { $value ->
            [strongest] Beim Tausch gibt der Niedrigere seine stärksten Karten ab.
           *[asked] Für jede Karte, die ihm beim Tausch zusteht, nennt der Höhere so lange Werte, bis der
                Niedrigere einen davon hat. Diese Karte bekommt er.
        }
rule-give-back = Was der Höhere zurückgibt
    .brief =
        { $value ->
            [any] Beliebige Karten
           *[weakest] Seine schwächsten Karten
        }
    .says =
        { $value ->
            [any] Beim Tausch gibt der Höhere zurück, was er will.
           *[weakest] Beim Tausch hat der Höhere keine Wahl: Er gibt die schwächsten Karten zurück, die
                er beim Geben bekommen hat.
        }
rule-vices-from = Der Vorletzte ist Vize
    .brief = Ab { $value } Spielern
    .says =
        { $own_titles ->
            [yes] Bei weniger als { $value } Spielern wird niemand { $vice }.
           *[no] Der Vorletzte gilt erst ab { $value } Spielern als Vize.
        }
rule-next-lead = Wer spätere Runden beginnt
    .brief =
        { $value ->
            [last] Der Letzte
            [first-lead] Wie in der ersten Runde
           *[president] Der Erste
        }
    .says =
        { $value ->
            [last] Ab der zweiten Runde spielt der Letzte der vorigen Runde aus.
            [first-lead] Jede Runde beginnt nach dem Tausch so wie die erste.
           *[president] Ab der zweiten Runde spielt aus, wer { $president } ist.
        }
rule-reseat = Umsetzen
    .brief =
        { $value ->
            [no] Nein
           *[yes] Nach Platzierung
        }
    .says =
        { $value ->
            [no] Alle bleiben sitzen, wo sie sind.
           *[yes] Nach einer Runde setzen sich alle im Uhrzeigersinn so, wie sie platziert sind.
        }
rule-dealer = Wer gibt
    .brief =
        { $value ->
            [rotates] Reihum nach links
           *[last] Der Letzte
        }
    .says =
        { $value ->
            [rotates] Als Nächstes gibt, wer links vom vorigen Geber sitzt.
           *[last] Der Letzte der vorigen Runde gibt.
        }
rule-scoring = Wertung
    .brief =
        { $value ->
            [none] Nur Plätze
            [penalties] Strafpunkte
            [points] Punkte
           *[presidencies] Amtszeiten
        }
    .says =
        { $value ->
            [none] Niemand schreibt Punkte auf: Gespielt wird um die Titel.
            [penalties] { CAPITAL(the-president) } bekommt keinen Strafpunkt, jeder weitere Platz einen
                mehr. Die niedrigste Summe gewinnt.
            [points]
                { $points ->
                    [named] Jede Runde bringt Punkte, und die höchste Summe gewinnt.
                   *[none] { CAPITAL(the-president) } bekommt so viele Punkte, wie Spieler am Tisch
                        sitzen, jeder weitere Platz einen weniger und der Letzte keinen. Die höchste
                        Summe gewinnt.
                }
           *[presidencies] Gezählt wird, wie oft jeder { $president } wird. Wer die meisten Amtszeiten
                hat, gewinnt.
        }
rule-points = Punkte pro Platz
    .brief =
        { $value ->
            [none] Wie üblich
           *[named] { $numbers }
        }
    .says =
        { $value ->
            [none] Die Punkte für einen Platz ergeben sich aus der Zahl der Spieler.
           *[named] Vom ersten Platz abwärts gibt es diese Punkte: { $numbers }. Alle weiteren Plätze
                gehen leer aus, der letzte immer.
        }
rule-notes = Notizen
    .title = Unsere Bräuche
    .brief =
        { $value ->
            [none] Keine
           *[named] { $notes }
        }
    .says =
        { $value ->
            [none] Dieser Tisch hat keine eigenen Bräuche.
           *[named] { $notes }
        }
