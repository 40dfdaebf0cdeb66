pad-title = Punkteblock
pad-works-offline = ✓ Auf diesem Gerät gespeichert, geht also auch offline.

pad-who = Wer spielt mit?
pad-who-note = Trag die Namen so ein, wie ihr sitzt, im Uhrzeigersinn.
pad-player = Spieler { $number }
pad-add = Spieler hinzufügen
pad-first-dealer = Wer gibt in der ersten Runde?
pad-no-score = Nach diesen Regeln gibt es keine Punkte, also notiert der Block nur Plätze und Titel.
script-pad-start = Los
script-pad-save = Speichern
script-pad-same-name = Zwei Spieler heißen { $name }. Häng einen Buchstaben an, um sie zu unterscheiden.
script-pad-same-players =
    Jeder Spieler braucht einen Namen. Ist jemand gekommen oder gegangen, brich ab und beginn einen neuen
    Block.
script-pad-confirm-rules =
    Zu „{ $rules }“ wechseln? Die bisherigen Plätze bleiben, aber Titel und Summen werden neu berechnet.
script-pad-other-rules = Auf der Website gilt jetzt „{ $rules }“. Dieser Block behält seine eigenen Regeln.

script-pad-prompt =
    { $count ->
        [0] Wer war zuerst fertig?
       *[other] Wer war als Nächstes fertig?
    }
script-pad-out = Als { scores-place } fertig
pad-mark = { scores-place } · { $title }
pad-fouled = Der Nächste, den ich antippe, hatte eine verbotene Schlusskarte
pad-demoted =
    { $how ->
        [fell] { $player } hat den ersten Platz nicht verteidigt und stürzt auf den { ordinal }.
       *[fouled] { $player } hatte eine verbotene Schlusskarte und kommt auf den { ordinal } Platz.
    }
script-pad-next = Nächste Runde
script-pad-play-on = Weiterspielen
pad-undo = Rückgängig
script-pad-undo-round = Runde { $round } zurücknehmen
pad-change = Namen oder Regeln ändern
pad-new = Neuer Block
pad-restore = Letzten Block zurückholen

pad-before = Vor Runde { $round }
pad-same-seats = Alle bleiben sitzen, wo sie sind.
pad-seats = Setzt euch im Uhrzeigersinn so: { $players }.
pad-deals = { $player } gibt.
pad-gives =
    { $how ->
        [asked] { $high } nennt Werte, bis { $low } { card-count } abgegeben hat.
       *[strongest]
            { $count ->
                [one] { $low } gibt die beste Karte an { $high }.
               *[other] { $low } gibt die { number } besten Karten an { $high }.
            }
    }
pad-gives-back =
    { $how ->
        [weakest]
            { $count ->
                [one] { $high } gibt die schwächste Karte der ausgeteilten Hand zurück.
               *[other] { $high } gibt die { number } schwächsten Karten der ausgeteilten Hand zurück.
            }
       *[any] { $high } gibt { any-cards } zurück.
    }
pad-holder-leads = Wer { FORM($card, article: "the", case: "acc") } hat, spielt aus.
pad-must-open = Im ersten Zug muss diese Karte dabei sein.
pad-two-holders = Haben zwei Spieler diese Karte, wird gelost.
pad-no-holder = Hat niemand diese Karte, spielt { $player } aus.
pad-plan = Die Sitzordnung, im Uhrzeigersinn
pad-dealer-tag = Gibt
pad-leader-tag = Spielt aus

pad-after =
    { $count ->
        [one] Nach einer Runde
       *[other] Nach { number } Runden
    }
pad-ahead =
    { $count ->
        [one] { $players } führt
       *[other] { $players } führen gleichauf
    }
pad-latest-places = … { $places }
pad-share = Ergebnis teilen
pad-copy-link = Link kopieren
pad-summary =
    { $count ->
        [one] Präsident ({ $rules }), nach einer Runde
       *[other] Präsident ({ $rules }), nach { number } Runden
    }
pad-summary-line =
    { $player }: { $scoring ->
        [none] { $title }
        [penalties]
            { $total ->
                [one] { $total } Strafpunkt
               *[other] { $total } Strafpunkte
            }
        [presidencies]
            { $total ->
                [one] { $total } Amtszeit
               *[other] { $total } Amtszeiten
            }
       *[points]
            { $total ->
                [one] { $total } Punkt
               *[other] { $total } Punkte
            }
    } ({ $places })
pad-linked = Dieser Abend stammt aus einem Link. Dein eigener Block bleibt beim Ansehen, wie er ist.
pad-leave-link = Zu meinem Block
pad-adopt = Hier weiterführen
script-pad-confirm-adopt = Deinen eigenen Block beiseitelegen und mit diesem weitermachen?
