table-play-on = Continue à partir d’ici.
table-round-of = { $round } sur { $rounds }
table-round-and-place = { $round } · Tu es { $title }
table-download-title = À la table d’entraînement

referee-parting = Coup { $number } : { $consequence }

puzzle-win-gone = Après ce coup, tu ne peux plus gagner. Voici une fin possible :
puzzle-missed-lead = Jusque-là, tu avais tout bon. La solution quand tu as ouvert : { $moves }
puzzle-missed-answer = Jusque-là, tu avais tout bon. La solution sur { $table } : { $moves }
