ask-quick = Was schlägt was?
ask-moves = Züge verfolgen
ask-table = Auf dem Tisch
ask-play = Der Zug
ask-move = Nächster Zug
ask-reversed = Die Rangfolge ist umgedreht
ask-last-cards = Die letzten Karten
ask-joker = Eine ist ein Joker
ask-undo = Rückgängig
ask-pass = Passen
ask-add = Legen
ask-share = Urteil senden
ask-clear = Von vorn
ask-keys =
    { $keys ->
        [rank] { $picker }: Wert
       *[size] { $picker }: Anzahl
    }

answer-presets-agree = Das gilt in jeder Spielart mit diesen Karten.
answer-under = Bei „{ $rules }“:
answer-undo = Nimm den Zug zurück, um weiterzumachen.
answer-elsewhere = Anders läuft es bei: { $presets }
answer-presets = { $first }; { $second }
answer-preset = { $preset }:

referee-parting = Zug { $number }: { $consequence }

script-referee-begin = { stand-in-1 } spielt aus, die anderen folgen nach dem Alphabet. Gib den ersten Zug ein.
script-referee-allowed = ✓ Erlaubt.
script-referee-refused = ✗ Nicht erlaubt.
script-referee-impossible = Das kann nicht vorkommen.
script-referee-allowed-elsewhere = Erlaubt wäre es bei: { $presets }.
script-referee-refused-elsewhere = Nicht erlaubt wäre es bei: { $presets }.
script-referee-effect-elsewhere = Eine andere Wirkung hat es bei: { $presets }.
script-referee-all-agree = Das gilt in jeder Spielart, in der es vorkommen kann.

ruled-allowed = Erlaubt.
ruled-costly = Erlaubt, aber es hat seinen Preis.
ruled-refused = Nicht erlaubt.
ruled-impossible = Das kann nicht vorkommen.
tick-reversed = Setz den Haken bei „{ ask-reversed }“.
lays-last-cards =
    { $leading ->
        [yes] { $player } spielt { FORM($play, case: "acc") } aus und hat dann nichts mehr.
       *[no] { $player } legt { FORM($play, case: "acc") } und hat dann nichts mehr.
    }
passes-with-answer = { $player } könnte legen, passt aber.
cuts-in =
    { $last ->
        [yes] Ohne dran zu sein, legt { FORM($player, case: "nom") } { FORM($play, case: "acc") } und hat dann nichts mehr.
       *[no] Ohne dran zu sein, legt { FORM($player, case: "nom") } { FORM($play, case: "acc") }.
    }
is-next = { $player } ist dran. Zu überbieten: { $table }.
effect-revolution = Das dreht die Rangfolge um.
effect-flipped = Das dreht die Rangfolge für diesen Stich um.
effect-cleared = Das räumt den Tisch ab.
effect-skipped = Der Nächste setzt aus.
doubt-cleared = Nach diesen Regeln hätte aber schon der erste Zug den Tisch abgeräumt.
doubt-reversed = Der erste Zug dreht aber die Rangfolge um. Ist sie jetzt umgedreht, setz den Haken.
deck-lacks = Hier gibt es keine { $ranks }.
deck-is-short =
    { CAPITAL(FORM($card, article: "the")) } ist nur { $count ->
        [1] einmal
       *[other] { $count }-mal
    } in diesem Deck.

effect-covered = Das zählt als der Wert darunter.
effect-locked = Das löst Farbzwang auf diese Farben aus.
effect-unlocked = Das hebt den Farbzwang auf.
effect-turned = Die Spielrichtung wechselt.
effect-bound = Der Nächste muss gleichziehen oder aussetzen.
flaw-no-play = Die Karten auf dem Tisch ergeben nach diesen Regeln keinen Zug.
flaw-card-twice = { CAPITAL(FORM($card, article: "the")) } wird öfter gelegt, als dieses Deck es hergibt.
these-cards =
    { $case ->
        [dat] diesen Karten
       *[other] diese Karten
    }
other-suits = andere Farben

## A .clause follows „wenn“ or „dass“, so its verb comes last.

fact-mover = Wer legt?
    .answer =
        { $value ->
            [other] Jemand, der nicht dran ist
            [layer] Derselbe Spieler, ohne dran zu sein
            [owner] Derselbe Spieler, wieder an der Reihe
           *[no] Der Nächste
        }
    .clause =
        { $value ->
            [other] jemand außer der Reihe legt
            [layer] derselbe Spieler außer der Reihe nachlegt
            [owner] derselbe Spieler wieder dran ist
           *[no] der Spieler an der Reihe ist
        }
fact-cards = Aus welchen Karten besteht der Zug?
    .answer =
        { $value ->
            [no] Aus anderen Karten
           *[other] Nur aus { FORM($cards, case: "dat") }
        }
    .clause =
        { $value ->
            [no] der Zug etwas anderes ist als { $cards }
           *[other] der Zug nur aus { FORM($cards, case: "dat") } besteht
        }
fact-mixed = Hat der ganze Zug eine Farbe?
    .answer =
        { $value ->
            [yes] Nein, er mischt Farben
           *[no] Ja
        }
    .clause =
        { $value ->
            [yes] der Zug Farben mischt
           *[no] der ganze Zug eine Farbe hat
        }
fact-beneath = Liegen die Karten auf dem Tisch durchsichtig auf einem anderen Wert?
    .answer =
        { $value ->
            [no] Nein
           *[other] { rank }
        }
    .clause =
        { $value ->
            [no] unter den Karten auf dem Tisch kein anderer Wert durchscheint
           *[other] unter den Karten auf dem Tisch { rank.plural } durchscheinen
        }
fact-bound = Hat direkt davor jemand gleichgezogen?
    .answer =
        { $value ->
            [yes] Ja
           *[no] Nein
        }
    .clause =
        { $value ->
            [yes] direkt davor jemand gleichgezogen hat
           *[no] direkt davor niemand gleichgezogen hat
        }
fact-series = Wie viele Karten des obersten Werts liegen in Folge?
    .answer =
        { $value ->
            [no] Nur die obersten
            [4] 4 oder mehr
           *[other] { $value }
        }
    .clause =
        { $value ->
            [no] unter dem obersten Zug kein gleicher liegt
            [4] schon vier oder mehr Karten dieses Werts in Folge liegen
           *[other] schon { $value } Karten dieses Werts in Folge liegen
        }
fact-lock = Gilt im Stich Farbzwang?
    .answer =
        { $value ->
            [yes] Ja
            [fits] Ja, und der Zug hat die Farben
            [other] Ja, und der Zug hat andere
           *[no] Nein
        }
    .clause =
        { $value ->
            [yes] Farbzwang gilt
            [fits] der Zug die verlangten Farben hat
            [other] der Zug nicht die verlangten Farben hat
           *[no] kein Farbzwang gilt
        }
fact-edge = Wer hat die beste Farbe?
    .answer =
        { $value ->
            [worse] Der Tisch
            [level] Beide
           *[no] Der Zug
        }
    .clause =
        { $value ->
            [worse] die bessere Farbe auf dem Tisch liegt
            [level] beide dieselbe beste Farbe haben
           *[no] der Zug die bessere Farbe hat
        }
fact-joker = Steckt ein Joker im Zug?
    .answer = { fact-bound.answer }
    .clause =
        { $value ->
            [yes] ein Joker im Zug steckt
           *[no] kein Joker im Zug steckt
        }
fact-same = Hat der Zug dieselben Farben wie die Karten auf dem Tisch?
    .answer =
        { $value ->
            [yes] Ja, und kein Joker ist dabei
           *[no] Nein, oder ein Joker ist dabei
        }
    .clause =
        { $value ->
            [yes] beide dieselben Farben und keinen Joker haben
           *[no] die Farben nicht dieselben sind
        }

script-referee-allowed-if = ✓ Erlaubt, wenn { $facts }.
script-referee-refused-if = ✗ Nicht erlaubt, wenn { $facts }.
script-referee-given = Dabei gilt, dass { $facts }.
script-referee-may-do-more = Was der Zug dann bewirkt, hängt von den Antworten unten ab.
script-referee-open-elsewhere = Farben oder frühere Züge entscheiden bei: { $presets }.
script-referee-pick-run = Tippe jeden Wert der Straße an.

ask-run = Es ist eine Straße
ask-wild = Joker stehen für
ask-suits = Farben
ask-run-ranks = { $picker }: die Werte der Straße
ask-who = Wer den Zug macht
ask-whoever = Wer dran ist

rests-on-suits =
    Hier zählen die Farben, und nicht alle wurden genannt. Das Urteil gilt also für die gezeigten Farben.
rests-on-no-answer = Das gilt nur, wenn { FORM($player, case: "nom") } nichts legen kann.
rests-on-round-one = So ist es in der ersten Runde. Später entscheiden die Titel, wer ausspielt.
