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
script-pad-same-players = Jeder Spieler braucht einen Namen. Ist jemand gegangen, brich ab und tippe auf „{ pad-come-or-go }“.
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
script-pad-undoes =
    { $step ->
        [correction] Korrektur von Runde { $round }
        [deletion] Löschen von Runde { $round }
        [start] Beginn von Runde { $round }
        [round] ganze Runde { $round }
       *[tap] Tippen auf { $name }
    }
pad-change = Namen oder Regeln ändern
pad-new = Neuer Block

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
script-pad-linked = Dieser Abend stammt aus einem Link. Dein eigener Block bleibt beim Ansehen, wie er ist.
pad-leave-link = Zu meinem Block
pad-adopt = Hier weiterführen
script-pad-already-kept = Diesen Abend hast du schon. Hier ist dein eigener Stand.

pad-come-or-go = Dazukommen, gehen, aussetzen
pad-players = Wer sitzt am Tisch?
script-pad-from-round = Das gilt ab Runde { $round }, bis du es änderst. Alle behalten ihren Stand.
script-pad-presence =
    { $presence ->
        [resting] Setzt aus
        [left] Ist weg
       *[playing] Spielt
    }
script-pad-deal-in = { $name } mitspielen lassen
pad-newcomer = Neuer Spieler
pad-sits-left-of = Sitzt links von
pad-join = An den Tisch holen
pad-done = Fertig
script-pad-table-full = { $name } setzt erst einmal aus, denn in einer Runde spielen höchstens { $most }.
script-pad-too-many-names = Auf einen Block passen { $most } Namen. Beginn für mehr einen neuen Block.
pad-gone =
    { $count ->
        [one] { $players } spielt diese Runde nicht mit.
       *[other] { $players } spielen diese Runde nicht mit.
    }
pad-come =
    { $count ->
        [one] { $players } steigt in der Mitte der Rangfolge ein.
       *[other] { $players } steigen in der Mitte der Rangfolge ein.
    }
pad-titles-now = Die Titel sind jetzt: { $holders }.
pad-holder = { $player } ({ $title })
pad-cannot-fall = { $player } hat den ersten Platz nicht erspielt und kann deshalb nicht stürzen.
pad-afresh = Für Titel bleiben zu wenige Spieler übrig, also beginnt diese Runde wie die erste.
pad-has-left = Ist weg
pad-sat-out = Hat ausgesetzt
pad-handicap = davon { $extra } fürs Fehlen
pad-missed-rounds =
    Damit niemand durch Fehlen gewinnt, zählt eine verpasste Runde als mittlerer Platz.

pad-correct = Eine Runde korrigieren
script-pad-correcting = Du korrigierst Runde { $round }. Bisher steht im Block: { $places }.
pad-who-played = Wer hat diese Runde mitgespielt?
pad-save-round = Runde speichern
pad-delete-round = Runde löschen
script-pad-confirm-delete-round = Runde { $round } löschen? Der Stand wird neu berechnet.
script-pad-check-later =
    Prüf auch Runde { $round }: Ihre Plätze bleiben, aber die angetippte Reihenfolge ergäbe jetzt andere.
script-pad-round-changed =
    Der Block wurde in einem anderen Tab geändert. Deine Korrektur ist deshalb nicht gespeichert.
script-pad-fouled-name = { $name } (verbotene Schlusskarte)
script-pad-stale = Diese Plätze bleiben, folgen aber nicht aus der angetippten Reihenfolge.

pad-evenings = Alle Abende
script-pad-rounds-played =
    { $count ->
        [0] Keine Runde beendet
        [one] Eine Runde
       *[other] { $count } Runden
    }
script-pad-is-open = Geöffnet
script-pad-reopen = Öffnen
script-pad-looked-up = Du siehst dir diesen Abend nur an. Dein Block bleibt, wie er ist.
script-pad-delete = Löschen
script-pad-confirm-delete = Den Abend mit { $names } endgültig löschen?

script-pad-copy = Fassung { $copy }
script-pad-copy-differs =
    { $count ->
        [one] Weicht in Runde { $rounds } von Fassung { $copy } ab.
       *[other] Weicht in den Runden { $rounds } von Fassung { $copy } ab.
    }
script-pad-own-differs =
    { $count ->
        [one] Deine eigene Fassung dieses Abends weicht in Runde { $rounds } ab.
       *[other] Deine eigene Fassung dieses Abends weicht in den Runden { $rounds } ab.
    }
script-pad-own-settings-differ = Deine eigene Fassung hat andere Namen, andere Regeln oder eine andere Länge.
script-pad-own-stays =
    Führst du diese hier weiter, bleibt deine unter „{ pad-evenings }“ als Fassung { $copy } erhalten.
