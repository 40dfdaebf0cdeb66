script-offer-answered =
    Dieses Quiz wurde auf diesem Gerät schon bearbeitet: { $answered } von { $asked } beantwortet. Warst du das?
script-offer-handed-in = { $name } hat dieses Quiz von diesem Gerät aus abgegeben. Bist du das?
script-offer-go-on = Weitermachen
script-offer-results = Ergebnis ansehen
script-offer-afresh = Neu anfangen
script-offer-older = Ältere Versuche auf diesem Gerät
script-offer-older-named = { $name }, { $when }
script-offer-older-answered = { $when }: { $answered } von { $asked } beantwortet

script-quiz-at-first = Im ersten Versuch: { script-score }.
script-quiz-other-questions = Andere Fragen
script-review-cleared =
    { $count ->
        [one] Eine Frage musst du nicht mehr wiederholen. Gut gemacht!
       *[other] { $count } Fragen musst du nicht mehr wiederholen. Gut gemacht!
    }

script-hand-mix = { $title }, Mischung { $mix }
script-hand-namesake = Jemand namens { $name } hat von diesem Gerät aus schon etwas abgegeben. Warst du das?
script-hand-was-me = Ja, das war ich
script-hand-was-me-on = Ja: { $when }
script-hand-was-not-me = Nein, ich heiße nur auch { $name }
