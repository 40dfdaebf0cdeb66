paper-link = Als Arbeitsblatt drucken
paper-name = Name
paper-alphabet = abcdefghijklmnopqrstuvwxyz
paper-letter =
    { $version ->
        [B] B
       *[A] A
    }
paper-version = Gruppe { paper-letter }
paper-number-them = Nummeriere die Karten. Die schwächste bekommt die 1.
paper-first-move = Wähl deinen ersten Zug.
paper-tick-cards = Kreuze die Karten an, die du legst.
paper-any-suits = Dieselben Werte in anderen Farben sind auch richtig.
paper-only-win = Nach jedem anderen ersten Zug können die anderen verhindern, dass du zuerst fertig wirst.

paper-quiz = Quiz
paper-show = Anzeigen
paper-sheet = Arbeitsblatt
paper-key = Lösungen
paper-order = Reihenfolge
paper-sheet-number = Blattnummer
paper-fresh = Neue Übungen
paper-print = Drucken
script-paper-drills = Neue Übungen, nach beliebigen Regeln
script-paper-drills-title = Übungen: { $rules }, Blatt { $number }
script-paper-version =
    { $side ->
        [key] Lösungen, { paper-version }
       *[sheet] { paper-version }
    }
script-paper-linked = Ausgewählte Fragen
script-paper-no-quiz = Das Quiz aus diesem Link gibt es auf der Website nicht mehr.
script-paper-gone = Dieser Link nennt Fragen, die es auf der Website nicht mehr gibt. Sie fehlen hier.
script-paper-number = Eine Blattnummer ist eine ganze Zahl von 1 bis { $most }.

script-hand-in = Bei der Lehrkraft abgeben
script-hand-name = Dein Name
script-hand-counts = Deine ersten Antworten zählen: { $right } von { $asked } richtig.
script-hand-trust = Von hier wird nichts gesendet: Du gibst es selbst weiter. Ergebnisse sind Vertrauenssache.
script-hand-link = Link kopieren
script-hand-file = Datei speichern
script-hand-code = QR-Code zeigen
script-hand-needs-name = Gib zuerst deinen Namen ein.
script-hand-code-of = Das Ergebnis von { $name }, zum Scannen für die Lehrkraft.
script-hand-code-too-long = Dieses Ergebnis ist zu lang für einen QR-Code. Nimm den Link oder die Datei.
script-hand-too-long = Ein Ergebnis fasst höchstens { $most } Fragen, und dieses Quiz hat mehr.
script-hand-file-name = Ergebnis { $name }
script-hand-file-text =
    { $name }: { $title }. Öffne diesen Link oder füg diese Datei auf der Seite hinzu, zu der er führt.

results-title = Ergebnisse sammeln
results-paste = Füg hier Links ein, gern mit Text drumherum
results-stale =
    Das ist eine ältere Kopie der Website, ihre Bewertung kann also falsch sein. Hol dir die neue Version,
    die unten im Fenster angeboten wird. Steht dort keine, lade zuerst neu.
results-add = Hinzufügen
results-files = Dateien hinzufügen
results-on-trust =
    Ergebnisse sind Vertrauenssache. Man kann die Antworten nachschlagen, einen anderen Namen angeben oder
    ein Ergebnis bearbeiten, ohne dass es hier auffällt. Sie liegen nur in diesem Browser, getrennt von
    deinem eigenen Fortschritt.
script-results-added = Hinzugefügt: { $names }.
script-results-duplicate = Doppelt: Dieses Ergebnis von { $name } ist schon da und zählt nur einmal.
script-results-damaged =
    Beschädigt: Ein Ergebnis in { $where } ist abgeschnitten oder verändert. Lass es dir noch einmal geben.
script-results-newer =
    Ein Ergebnis in { $where } stammt von einer neueren Version der Website. Lade neu und füg es noch
    einmal hinzu.
# These three are a $where, so they are in the dative.
script-results-line = Zeile { $line }
script-results-link = diesem Link
script-results-pasted = dem eingefügten Text
script-results-none-in = In { $where } steht kein Ergebnis.
script-results-large = In { $where } steht zu viel für ein Ergebnis.
script-results-full =
    Diese Seite fasst höchstens { $most } Ergebnisse. Speichere einige als CSV und entferne sie, um Platz zu
    schaffen.
script-results-empty = Noch keine Ergebnisse. Am Ende eines Quiz tippen alle auf „{ script-hand-in }“.
script-results-pupils =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Personen
    }
script-results-name = Name
script-results-score = Richtig
script-results-out-of = Von
script-results-separator = ;
script-results-when = Beantwortet
script-results-note = Hinweis
script-results-class = Klasse
script-results-mark =
    { $mark ->
        [right] Richtig
        [wrong] Falsch
        [skipped] Übersprungen
        [older] Ältere Fassung
       *[gone] Nicht auf dieser Website
    }
script-results-older = Ältere Fassungen und Fragen, die nicht auf dieser Website stehen, werden nicht gewertet.
script-results-again =
    { $why ->
        [copy] Nicht gezählt: Dieser Versuch wurde mehrmals abgegeben, und nur die vollständigste Abgabe zählt.
        [blank] Nicht gezählt: Dieser Versuch hat keine Antworten.
       *[later] Nicht gezählt: Nur der erste Versuch zählt.
    }
script-results-copied = Genau derselbe Versuch wie der von { $name }.
script-results-remove-one = Entfernen
script-results-remove = Dieses Ergebnis von { $name } entfernen
script-results-confirm-one = Dieses Ergebnis von { $name } entfernen?
script-results-csv = CSV speichern
script-results-clear = Alle entfernen
script-results-confirm-all = Alle Ergebnisse für „{ $title }“ entfernen?
script-results-questions = Die Fragen
script-results-commonest = Häufigste falsche Antworten
script-results-more = Die übrigen falschen Antworten
script-results-how-many = { $count } von { $asked }
script-results-question = Frage { $number }.

results-class = Klasse
results-sort = Sortieren nach
results-order =
    { $by ->
        [class] Klasse
        [date] Datum
       *[name] Name
    }
results-from = Erster Tag
results-until = Letzter Tag
results-separator = CSV-Trennzeichen
results-commas = Komma
results-semicolons = Semikolon
script-results-every-class = Alle Klassen
script-results-no-class = Ohne Klasse
script-results-hidden =
    { $count ->
        [one] { $count } Ergebnis stammt aus einer anderen Klasse oder von einem anderen Tag.
       *[other] { $count } Ergebnisse stammen aus anderen Klassen oder von anderen Tagen.
    }
script-results-show-all = Alle zeigen
script-results-show-more = Mehr zeigen (bisher { $shown } von { $count })
script-results-added-many = Hinzugefügt: { $count } Ergebnisse.
script-results-not-stored =
    Nicht gespeichert: Dieser Browser konnte die neuen Ergebnisse nicht behalten. Du siehst sie nur, bis du die
    Seite verlässt. Speichere sie als CSV, oder schaff Platz und füg sie noch einmal hinzu.
script-results-namesake = Noch jemand heißt so. Alle zählen.
script-results-typed-name = Abgegeben als { $name }.
script-results-tick-all = Alle ankreuzen
script-results-how-to-edit =
    Kreuz an, wen du ändern willst. Verbinde Ergebnisse, die von derselben Person stammen, und trenne die anderen.
script-results-set-class = Klasse wählen
script-results-ask-class = Welche Klasse, zum Beispiel 7b? Lass das Feld leer, wenn es keine sein soll.
script-results-rename = Umbenennen
script-results-ask-name = Wie soll { $name } heißen?
script-results-merge = Verbinden
script-results-separate = Trennen
script-results-changed = Die Änderung ist gespeichert.
script-results-confirm-shown =
    { $count ->
        [one] Das gezeigte Ergebnis für „{ $title }“ entfernen?
       *[other] Die { $count } gezeigten Ergebnisse für „{ $title }“ entfernen?
    }

slip-choice =
    { $missed ->
        [yes] Ausgelassen: { $answer }
       *[no] Gewählt: { $answer }
    }
slip-move = Gewählt: { $move }
slip-order = Zu niedrig eingeordnet: { $card }
slip-puzzle = Nicht zuerst fertig geworden

script-hand-mix = { $title }, Mischung { $mix }
script-hand-namesake = Jemand namens { $name } hat von diesem Gerät aus schon etwas abgegeben. Warst du das?
script-hand-was-me = Ja, das war ich
script-hand-was-me-on = Ja: { $when }
script-hand-was-not-me = Nein, ich heiße nur auch { $name }
