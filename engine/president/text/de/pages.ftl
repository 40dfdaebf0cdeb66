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
