table-play-on = Spiel von hier aus weiter.
table-round-of = { $round } von { $rounds }
table-round-and-place = { $round } · Du bist { $title }
table-download-title = Vom Übungstisch

referee-parting = Zug { $number }: { $consequence }

puzzle-win-gone = Nach diesem Zug ist der Sieg dahin. So kann es ausgehen:
puzzle-missed-lead = Bis dahin war alles richtig. Die Lösung bei deinem Ausspiel: { $moves }
puzzle-missed-answer = Bis dahin war alles richtig. Die Antwort auf { FORM($table, case: "acc") }: { $moves }
