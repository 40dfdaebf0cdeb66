script-backup-file = praesident-sicherung.json
script-backup-local =
    Deine Antworten, Regeln, Partien, Punkteblöcke und Klassenergebnisse liegen nur in diesem Browser.
script-backup-safe = Er hat zugesagt, sie zu behalten, bis du seine Daten löschst.
script-backup-unsafe = Er darf sie löschen: Safari tut das nach sieben Tagen ohne Besuch.
script-backup-installed = Auf iPhone und iPad startet eine installierte Kopie der Website leer.
script-backup-export = „{ frame-export }“ sichert alles in einer Datei.
script-backup-refused =
    { $fault ->
        [large] Diese Datei ist größer als 16 MB, zu groß für eine Sicherung.
        [newer] Diese Datei stammt von einer neueren Version dieser Website.
       *[damaged] Das ist keine Sicherung dieser Website, oder sie ist beschädigt.
    } Nichts wurde geändert.
script-backup-confirm-match =
    Die Datei enthält eine andere Partie. Deine laufende beenden und die aus der Datei nehmen?
script-backup-imported = Importiert: { $things }. Was hier neuer war, bleibt erhalten.
script-backup-answers =
    { $count ->
        [one] { $count } Antwort
       *[other] { $count } Antworten
    }
script-backup-sets =
    { $count ->
        [one] { $count } Regelwerk
       *[other] { $count } Regelwerke
    }
script-backup-matches =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
script-backup-rounds =
    { $count ->
        [one] { $count } beendete Runde
       *[other] { $count } beendete Runden
    }
script-backup-attempts =
    { $count ->
        [one] { $count } Quizversuch
       *[other] { $count } Quizversuche
    }
script-backup-evenings =
    { $count ->
        [one] { $count } Abend vom Punkteblock
       *[other] { $count } Abende vom Punkteblock
    }
script-backup-results =
    { $count ->
        [one] { $count } abgegebenes Ergebnis
       *[other] { $count } abgegebene Ergebnisse
    }
script-backup-not-saved =
    Dieser Browser konnte nicht alles aus der Datei speichern. Behalte die Datei, schaff Platz und importiere sie noch einmal.
script-backup-nothing-new = Nichts Neues importiert. Was hier neuer war, bleibt erhalten.
script-backup-offer =
    Hast du diese Website schon im Browser benutzt? Exportiere dort eine Sicherung, um deinen Stand
    mitzunehmen.
script-backup-offer-link = Hier importieren

frame-backup = Sicherung anlegen
frame-export = Exportieren
frame-import = Importieren
