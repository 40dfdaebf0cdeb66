script-reload = Neu laden
script-part-missing = Ein Teil dieser Seite wurde nicht geladen. { $cause }
script-data-missing = Das wurde nicht geladen. { $cause }
script-offline-failed =
    { $copy ->
        [later] Deine Offline-Kopie dieser Website ließ sich nicht aktualisieren.
       *[first] Diese Website ließ sich nicht für die Offline-Nutzung speichern.
    } { $cause }
script-update-ready = Eine neue Version dieser Website ist da.
script-update = Aktualisieren

script-check-connection = Eine Datei wurde nicht geladen. Prüf deine Verbindung.
script-fault =
    { $fault ->
        [unreachable] { script-check-connection }
        [status] Die Website hat für { $file } mit { $detail } geantwortet.
        [page] Der Server hat statt { $file } eine Webseite geschickt. Vielleicht fehlt die Datei dort.
        [pointer] Der Server hat statt { $file } einen Git-LFS-Verweis geschickt.
        [compressed] Der Server komprimiert { $file } doppelt oder ohne es anzugeben.
        [type] Der Server liefert { $file } nicht als { $detail } aus.
        [damaged] Die Datei { $file } kam abgeschnitten oder beschädigt an.
        [altered] Der Server hat eine veränderte Kopie von { $file } geschickt.
        [full] Der Speicher dieses Browsers ist voll.
       *[other] { $detail }
    }

# In the accusative, so that no verb or pronoun has to agree with it.
script-store =
    { $store ->
        [progress] deinen Fortschritt
        [attempts] deine Antworten
        [rules] deine Regeln
        [match] deine Partie
        [record] deine Bilanz
        [pad] deinen Punkteblock
        [results] deine Ergebnisse
       *[settings] deine Einstellungen
    }
script-store-newer = Eine neuere Version dieser Website hat { script-store } gespeichert. Lade neu, um weiterzumachen.
script-store-damaged = Die Website konnte { script-store } nicht lesen und hat die beschädigte Kopie beiseitegelegt.
script-store-blocked = Dieser Browser sperrt den Speicher und kann { script-store } deshalb nicht behalten.
script-store-full = Der Speicher ist voll. Dieser Browser kann { script-store } deshalb nicht behalten.

script-copy-box =
    { $what ->
        [yaml] YAML
        [result] Ergebnis
       *[link] Link
    }
script-copied = { script-copy-box } kopiert.
script-copy-by-hand = { script-copy-box } zum Kopieren:

script-engine-failed = Das Regelprogramm konnte nicht starten. { $cause }
script-engine-stalled = Seit einer halben Minute ist nichts angekommen.
script-engine-crashed = Etwas ist schiefgegangen: { $detail }

script-search-prompt = Suchbegriff eingeben
script-search-found =
    { $count ->
        [0] Keine Treffer
       *[other] { $count } Treffer
    }

script-answer-right = ✓ Richtig.
script-answer-wrong = ✗ Nicht ganz.
script-choice-right = ✓ Richtig
script-choice-the-one = Das wäre richtig
script-choice-missed = Das hast du übersehen
script-choice-left-out = Zu Recht weggelassen
script-order-so-far = Deine Reihenfolge: { $ranks }
script-order-slip = { $weaker } ist hier schwächer als { $stronger }.
script-example-pause = Pause

script-score = { $right } von { $asked } richtig
script-quiz-place = { $number } von { $count }
script-quiz-next = Nächste Frage
script-quiz-finish = Abschließen
script-quiz-skip = Überspringen
script-quiz-results = Ergebnis
script-quiz-skipped = Übersprungen:
script-quiz-mended = (nach einem Fehler)
script-quiz-restart = Von vorn
script-quiz-retry = Diese noch einmal
script-quiz-next-page = Nächste Seite
script-quiz-review = Alle Fehler wiederholen
script-review-empty = Nichts zu wiederholen. Fragen, die du falsch beantwortest, landen hier.

script-path-done = ✓ Geschafft
script-path-start = Hier anfangen
script-path-continue = Hier weiter
script-progress-topic = { $right } von { $asked }
script-progress-untried = noch offen
script-progress-total = { $right } von { $asked } richtig, { $review } zu wiederholen.
script-progress-left = Noch zu schaffen: { $count }
script-progress-confirm-reset = Alle deine Antworten vergessen? Deine Regeln und Partien bleiben.
script-progress-reset = Dein Fortschritt wurde zurückgesetzt.
