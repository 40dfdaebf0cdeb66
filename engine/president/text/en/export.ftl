### Questions as Moodle and Canvas show them, away from the site.

## The rules in force. $rules is a table's own name for them, or a preset's.

export-rules = Rules: { $rules }.
export-rules-renamed = Rules: { $rules }, which are the same as { $preset }.
# A list of sentences follows.
export-rules-changed = Rules: { $preset }, with these changes:
export-rules-named = Rules: { $rules }. They are { $preset }, with these changes:

## The position in words, and the labels in its picture

export-picture = A picture of the cards and players that are listed below.
# $label is a player or a heading. $notes is a list, as in "passed, dealer".
export-pile = { $label }: { $cards }
export-pile-noted = { $label } ({ $notes }): { $cards }
export-notes = { $label }: { $notes }
export-laid-by =
    { $player ->
        [you] laid by you
       *[other] laid by { $player }
    }
# Where that is not the player who laid the top play.
export-owned-by =
    { $player ->
        [you] the trick is yours
       *[other] the trick belongs to { $player }
    }
export-last-title = { $title } last round
export-out = out as { $title }
export-you-are = You play as { $player }.
export-opening = This is the first lead of round one
export-until-trick-ends = The order turns over again when this trick ends
export-started-on = On the table before these moves: { $cards }, { export-laid-by }
export-moves = The moves that led here:
export-to-order = Cards to put in order

## Answers

export-none = None of the other answers
export-none-wrong = Every other answer is right.
export-move-verdict =
    { $right ->
        [yes] ✓ That does it
       *[no] ✗ Not that one
    }
export-order-task = Which list runs from weakest to strongest?
export-order-right = Each rank here is stronger than the one before it.
# $first and $second are `set` messages of one card.
export-order-wrong = { CAPITAL($first) } is stronger than { $second } here, so it comes later.
export-puzzle-task = Which first move is sure to win, if you play on well?
export-puzzle-reason =
    { $right ->
        [yes] After this move you can win, whatever the others do.
       *[no] After this move the others can stop you, however you play on.
    }
