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
script-updating = Wird aktualisiert …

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

pages-quiz = Quiz
pages-your-turn = Du bist dran
pages-play = „{ $rules }“ gegen Bots spielen
pages-search = Suche
pages-unstarted =
    Die Quizze und Werkzeuge dieser Seite können nicht starten. Der Server muss { $file } als
    text/javascript ausliefern, hat aber mit { $answer } geantwortet.
pages-unreachable =
    Die Quizze und Werkzeuge dieser Seite wurden nicht geladen. Prüf deine Verbindung und lade neu.
pages-on-disk =
    Quizze und Werkzeuge starten nicht, wenn die Seite als Datei geöffnet wird. Veröffentliche sie,
    oder sieh sie dir mit „president-site serve“ an.
pages-language = Sprache
pages-untranslated = Diese Seite gibt es nur auf { $language }.
pages-language-unreachable = Diese Sprache ist noch nicht auf dem Gerät. Versuch es wieder, wenn du online bist.

frame-loading = Das Spiel lädt …
frame-loading-bar = Das Spiel lädt
frame-retry = Noch einmal
frame-needs-scripts = Das braucht JavaScript.
frame-close = Schließen
frame-changed-option = { $option }: { $value }
frame-own-titles = Eigene Titel
menu-rules = Regeln
menu-players = Spieler

script-your-rules = Dein Tisch
script-your-rules-named = Dein Tisch: { $rules }
script-presets =
    { $family ->
        [basic] Die üblichen Spiele
        [variation] Varianten
        [abroad] Rund um die Welt
       *[site] Die Regeln dieser Website
    }
