edit-title = Regeln bearbeiten
edit-base = Grundlage
edit-name = Name dieser Regeln
edit-name-placeholder = Freitagabend
edit-save = Speichern und nutzen
edit-share = Link teilen
edit-long-link =
    Diese Regeln ergeben einen langen Link, den manche Chat-Apps abschneiden. Öffnet er sich nicht, kürz
    die Notizen oder schick eine Sicherungsdatei.
edit-yaml = Als YAML, für eine Quizdatei
edit-copy-yaml = YAML kopieren
edit-before = Geändert. In der Spielart „{ $preset }“ steht hier „{ $value }“.
edit-at-fault = { $option }: bitte ändern
edit-idle = { $option }: ohne Wirkung
edit-to-fault = Zeig es mir

edit-toggle-ranks = Tippe auf einen Wert, um ihn ins Deck zu nehmen oder herauszunehmen.
edit-reorder = Zum Umsortieren tippe unten auf eine Karte und dann dorthin, wo sie hingehört.
edit-order = Ihre Reihenfolge, von schwach nach stark
edit-strongest = Der gerade stärkste Wert
edit-rank-suits = Manche Farben sind stärker als andere
edit-own-titles = Eigene Namen
edit-title-of =
    { $title ->
        [president] Erster
        [vice-president] Zweiter
        [vice-scum] Vorletzter
        [scum] Letzter
       *[citizen] In der Mitte
    }
edit-title-missing = Jeder der fünf Plätze braucht einen Namen.
edit-too-long = Das sind { $length } Zeichen, Platz ist für { $most }.
edit-title-limit = Je bis zu { $most } Zeichen.
edit-points-limit = Je bis zu { $most }. Lass alle leer für die üblichen Punkte.
edit-not-points = Punkte sind eine ganze Zahl von 0 bis { $most }.
edit-note = Notiz { $number }
edit-notes-limit =
    Alles, was an deinem Tisch sonst noch gilt, etwa wer den Hut trägt. Es steht im Regelheft, wird aber
    nicht geprüft. Bis zu { $count } Notizen mit je { $most } Zeichen.

edit-power-add = Sonderkarte hinzufügen
edit-power-shortcuts = Übliche Sonderkarten gehen schneller über die vier Menüs, die einen Wert nennen, etwa „{ rule-skip-rank }“.
edit-power-full = Es ist Platz für { $most }, zusätzlich zu denen aus den vier Menüs. Entferne eine, um eine neue anzulegen.
edit-power-title = Eine Sonderkarte
edit-power-step =
    { $key ->
        [suits] Nur manche Farben? Tippe sie an.
        [laid] Wie gelegt?
        [goes_on] Worauf darf sie?
        [does] Was bewirkt sie?
       *[cards] Welche Werte?
    }
edit-power-pick =
    { $pick ->
        [any] Einzeln oder im Satz
        [alone] Nur einzeln
        [on-joker] Einzeln, auf einen einzelnen Joker
        [usual] Nur auf das, was sie sonst schlägt
        [same-size] Auch auf jeden gleich großen Satz
        [one-more] Auch auf jeden Satz mit einer Karte mehr
        [anything] Auf alles außer Joker
        [skips] Lässt den Nächsten aussetzen
        [flips] Dreht die Rangfolge für den Stich um
        [revolts] Löst eine Revolution aus
        [turns] Ändert die Spielrichtung
        [covers] Ist durchsichtig
       *[clears] Räumt den Tisch ab
    }
edit-power-pick-cards = Tippe zuerst auf einen Wert.
edit-power-keep = Fertig

script-editor-confirm-drop = Die ungespeicherten Änderungen verwerfen?
script-editor-name-taken = Andere Regeln heißen schon „{ $rules }“.
script-editor-in-use = Auf der Website gilt jetzt „{ $rules }“.
script-editor-not-kept = Diese Regeln ließen sich auf diesem Gerät nicht speichern. Kopiere einen Link, um sie zu behalten.
script-editor-to-rulebook = Regelheft
script-editor-to-table = Spielen
script-editor-to-drills = Übungen
script-editor-to-referee = Schiedsrichter
script-editor-shared = Jemand hat „{ $rules }“ mit dir geteilt.
script-editor-accept = Diese Regeln nutzen
script-editor-bad-link = { $problem } Deine gespeicherten Regeln bleiben, wie sie waren.
script-editor-order = Von schwach nach stark: { $order }
script-editor-dropped = Deine ungespeicherten Änderungen wurden verworfen.
script-editor-undrop = Zurückholen
script-special-edit = Sonderkarte „{ $cards }“ bearbeiten
script-special-remove = Sonderkarte „{ $cards }“ entfernen
script-special-remove-short = Entfernen
script-special-removed = Die Sonderkarte „{ $cards }“ wurde entfernt.
script-saved-heading = Deine gespeicherten Regeln
script-saved-in-use = { $rules } (aktiv)
script-saved-use = Nutzen
script-saved-edit = Ändern
script-saved-rename = Umbenennen
script-saved-delete = Löschen
script-saved-new-name = Ein neuer Name
script-saved-name-taken = Andere Regeln heißen schon „{ $rules }“, also wurde nichts umbenannt.
script-saved-confirm-delete = „{ $rules }“ löschen?
script-saved-deleted = „{ $deleted }“ wurde gelöscht. Auf der Website gilt „{ $rules }“.
