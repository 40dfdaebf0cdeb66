### What the practice table adds to the engine's own sentences.

table-play-on = Play on from here.
# $round is a name such as "Round 2".
table-round-of = { $round } of { $rounds }
# $title is the learner's place, such as "President".
table-round-and-place = { $round } · You are { $title }
# The title of a quiz file that holds a downloaded round.
table-download-title = From the practice table

# In the referee: the first move that another preset treats differently.
referee-parting = Move { $number }: { $consequence }

## A puzzle that is lost. $moves shows the winning moves, and $table names the play that they answer.

puzzle-win-gone = After that move the win is gone. Here is one way it ends:
puzzle-missed-lead = You were right until then. The answer when you led: { $moves }
puzzle-missed-answer =
    You were right until then. The answer to { FORM($table, case: "object") }: { $moves }
