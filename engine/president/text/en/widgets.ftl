### The fixed parts of each widget: headings, buttons, labels and tables.

## Parts that several widgets have

frame-loading = Loading the rules engine…
frame-loading-bar = Loading the rules engine
frame-retry = Try again
frame-needs-scripts = This needs JavaScript.
frame-close = Close
frame-backup = Keep a backup
frame-export = Export
frame-import = Import
# How some rules differ from their preset, as in "Decks: One".
frame-changed-option = { $option }: { $value }
frame-own-titles = Own titles
menu-rules = Rules
menu-players = Players

## Quizzes and progress

course-mixed-test = Mixed test
course-review = Review
course-review-note =
    A question stays here until you get it right twice running, at least ten minutes apart.
course-needs-scripts = This needs JavaScript. Every lesson and quiz works without it.
course-progress = Your progress, rule by rule
course-progress-needs-scripts = Progress needs JavaScript.
course-reset = Reset
course-lesson-size =
    { $count ->
        [one] { $count } question
       *[other] { $count } questions
    }

## The practice table

practice-title = Practice table
practice-waiting = Your cards are on their way.
practice-hint = Hint
practice-undo = Undo
practice-moves = Moves
practice-scores = Scores
practice-share = Share
practice-settings = Settings
practice-review = Your round
practice-new = New match
practice-trick-over = The trick is over
# $br starts a new line.
practice-reversed = Reversed:{ $br }low beats high
# The strongest cards that the learner has not seen yet.
practice-best-left = Best left: { $cards }

## Starting a match

new-match-everywhere = Use these rules across the site too
new-match-rivals = Rivals
new-match-length = Length
new-match-open = Open-ended
new-match-rounds = A number of rounds
new-match-target = Until a total reaches
new-match-limit = How many
# The button that starts it.
new-match-deal = Deal
rivals =
    { $level ->
        [easy] Easy
        [rash] Rash
        [steady] Steady
        [hoarder] Hoarder
        [eager] Eager
        [tidy] Tidy
       *[expert] Expert
    }

## The practice table's settings

setting-pace = Pace
setting-slow = Slow
setting-normal = Normal
setting-fast = Fast
setting-instant = No waiting
setting-sound = Play soft sounds
setting-four-colours = Four colours: blue diamonds, green clubs
setting-one-tap = One tap picks the set that answers
setting-dim = Dim the cards I can't play
setting-auto-pass = Pass for me when I have no play
setting-tracker = Show the high cards still out

## Sharing a deal

sharing-link-note = Send a link that gives a friend your seat and your cards.
sharing-link = Share this deal
sharing-download-note = Or save a round as an example for a quiz file. It shows every hand.
# $round is 0 if its number is unknown. It then came $count rounds after the learner sat down.
sharing-download =
    { $round ->
        [0]
            { $count ->
                [0] Download a later round
                [one] Download one round on
               *[other] Download { number } rounds on
            }
       *[other] Download round { $round }
    }

## Scores

# Heads the column of what each player scored in this round.
scores-round = Round
scores-total = Total
scores-player = Player
scores-places = Places
scores-match-over = The match is over
scores-none-yet = No round is finished yet.
scores-open-ended = The match is open-ended.
scores-lasts =
    { $count ->
        [one] The match lasts one round.
       *[other] The match lasts { number } rounds.
    }
scores-target = The match ends when a total reaches { $total }.
scores-after =
    { $count ->
        [one] After one round at this table
       *[other] After { number } rounds at this table
    }
# What is counted.
scores-unit =
    { $scoring ->
        [penalties] Penalties
        [presidencies] Presidencies
       *[points] Points
    }
    .before-columns = { scores-unit }:
scores-lowest-wins = Lowest total wins.
scores-highest-wins = Highest total wins.
scores-won =
    { $player ->
        [you] You win the match
       *[other] { $player } wins the match
    }
# $players is a list of two or more, which may start with `you`.
scores-shared = { $players } share the match
# As short as can be, since a cell holds one for every round.
scores-place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }

## Tables of facts

facts-rule = Rule
facts-players = Players
facts-cards = Cards
facts-glance = At a glance
facts-differences = What differs
facts-hands = Cards, from the dealer's left
facts-swap = The swap
facts-swap-who = Who
facts-swap-gives =
    { $asked ->
        [yes] Gives what is asked for
       *[no] Gives their strongest
    }
facts-swap-when = When
facts-swap-always = Always
facts-titles = Titles
facts-titles-order = First to last
facts-place = Place
facts-scores = Scores
facts-player-range = { $min } to { $max }
facts-dealing = Dealing { $count } cards
facts-even-hands = { $size } each
# $count players get the extra card.
facts-spare-dealt =
    { $count ->
        [one] { $size } each, and one more for the first player
       *[other] { $size } each, and one more for the first { number } players
    }
facts-spare-set-aside = { $size } each, and { number } set aside
facts-spare-to-lowest =
    { $count ->
        [one] { facts-spare-dealt }; from round two, for last place
       *[other] { facts-spare-dealt }; from round two, for the lowest { number } places
    }
# A table cell. $title is a `title`.
facts-swap-gift = { CAPITAL(card-count) }, to the { $title }
facts-swap-from = With { $count } or more players
facts-swap-between =
    { $one ->
        [yes] With { $min } players
       *[no] With { $min } to { $max } players
    }
facts-third-last = Third-last
facts-swap-third = { CAPITAL(card-count) }, to third place
# $count players share a table's own $title.
facts-several = { $title } × { $count }
# Stands for the value of an option that has nothing to act on.
facts-moot = Does not apply
facts-who-plays = Who plays it how
# $tables is a list of the names of rules, or facts-the-rest.
facts-played-by = { $value }: { $tables }
facts-tables = { $first } · { $second }
facts-the-rest = the rest
facts-nth-place = { CAPITAL(ordinal) }
# Heads the scores at a table of $count players.
facts-table-size = Of { $count }

## The rulebook

book-print = Print this sheet
book-whole = Rulebook
book-sheet = One-page sheet
# President is the game. $rules is the name of a set of rules.
book-heading = President: { $rules }

## Drills, and comparing two sets of rules

drill-title = Drills
comparing-title = Compare
comparing-first = These rules
comparing-second = Against these
comparing-same = These are the same rules.

## What the referee is asked

ask-quick = Does this beat that?
ask-moves = Follow some moves
ask-table = On the table
ask-play = The play
ask-move = Next move
ask-reversed = The order is reversed
ask-last-cards = Their last cards
ask-joker = One is a joker
ask-undo = Undo
ask-pass = Pass
ask-add = Add play
ask-share = Send this ruling
ask-clear = Start again
# The two rows of keys that pick a play. $picker is ask-table, ask-play or ask-move.
ask-keys =
    { $keys ->
        [rank] { $picker }: rank
       *[size] { $picker }: size
    }

## What the referee answers

answer-presets-agree = Every preset with these cards agrees.
answer-under = Under { $rules }:
answer-undo = Undo it to go on.
# $presets is their names, joined by answer-presets. A name may have a comma in it.
answer-elsewhere = It goes differently under { $presets }
answer-presets = { $first }; { $second }
# Comes before the ruling under that preset.
answer-preset = { $preset }:
