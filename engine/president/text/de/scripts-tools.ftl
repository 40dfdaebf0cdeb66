script-your-rules = Dein Tisch
script-your-rules-named = Dein Tisch: { $rules }
script-presets =
    { $family ->
        [basic] Die üblichen Spiele
        [variation] Varianten
        [abroad] Rund um die Welt
       *[site] Die Regeln dieser Website
    }

script-drill-another = Noch eine
script-compare-working = Suche Stellungen, die den Unterschied zeigen …
script-compare-found = Unterschiede: { $count }

script-referee-begin = { stand-in-1 } spielt aus, die anderen folgen nach dem Alphabet. Gib den ersten Zug ein.
script-referee-allowed = ✓ Erlaubt.
script-referee-refused = ✗ Nicht erlaubt.
script-referee-impossible = Das kann nicht vorkommen.
script-referee-allowed-elsewhere = Erlaubt wäre es bei: { $presets }.
script-referee-refused-elsewhere = Nicht erlaubt wäre es bei: { $presets }.
script-referee-effect-elsewhere = Eine andere Wirkung hat es bei: { $presets }.
script-referee-all-agree = Das gilt in jeder Spielart, in der es vorkommen kann.

script-table-start = Runde starten
script-table-review = Analyse
script-table-next-round = Nächste Runde
script-table-hurry = Vorspulen
script-table-hint = Tipp.
script-table-show-me = Zeig es mir
script-table-round-file = runde-{ $number }.yaml
script-table-confirm-end = Deine eigene Partie läuft noch. Beenden und neu geben?
script-table-import-undone =
    Die importierte Partie lässt sich nicht öffnen. Hier ist die, die du vorher hattest.
script-table-ok = OK
script-table-restart = Von vorn
script-table-another-try = Ein neuer Versuch.
script-table-to-review = Zurück zur Analyse
script-table-linked = Ein Spiel aus einem Link.
script-table-to-own = Zu meiner Partie
script-table-deal-own = Eigene Partie
script-table-other-rules = Auf der Website gilt jetzt „{ $rules }“, aber diese Partie hat andere Regeln.
script-table-play-on = Weiterspielen
script-table-deal-anew = Beenden und neu geben
script-table-other-tab = Deine Partie hat sich in einem anderen Tab geändert.
script-table-catch-up = Stand holen
