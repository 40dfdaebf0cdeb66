### For a class: worksheets, handing in, and the teacher's results.

## Paper

paper-link = Print as a worksheet
paper-name = Name
# The answers to a question are marked with these, in order.
paper-alphabet = abcdefghijklmnopqrstuvwxyz
paper-letter =
    { $version ->
        [B] B
       *[A] A
    }
paper-version = Version { paper-letter }
paper-number-them = Number the cards, with 1 for the weakest.
paper-first-move = Choose your first move.
paper-tick-cards = Tick the cards that you lay.
paper-any-suits = The same ranks in other suits are right too.
paper-only-win = After any other first move, the others can stop you from going out first.

## The worksheets page

paper-quiz = Quiz
paper-show = Show
paper-sheet = Worksheet
paper-key = Answer key
paper-order = Order
paper-sheet-number = Sheet number
paper-fresh = New drills
paper-print = Print
script-paper-drills = Fresh drills, under any rules
script-paper-drills-title = Drills: { $rules }, sheet { $number }
script-paper-version =
    { $side ->
        [key] Answer key, version { paper-letter }
       *[sheet] { paper-version }
    }
script-paper-linked = Chosen questions
script-paper-no-quiz = The site no longer has the quiz that this link asks for.
script-paper-gone = This link asks for questions that the site no longer has. They are left out.
script-paper-number = A sheet number is a whole number from 1 to { $most }.

## Handing in

script-hand-in = Hand in to a teacher
script-hand-name = Your name
script-hand-counts =
    Your first answers count: { $right } of { $asked } right.
script-hand-trust = Nothing is sent from here: you pass it on yourself. Results are on trust.
script-hand-link = Copy link
script-hand-file = Save file
script-hand-code = Show QR code
script-hand-needs-name = Type your name first.
script-hand-code-of = The result of { $name }, for the teacher to scan.
script-hand-code-too-long = This result is too long for a QR code. Use the link or the file.
script-hand-too-long = A result holds at most { $most } questions, and this quiz has more.
# The name of a file, without its ending.
script-hand-file-name = result { $name }
script-hand-file-text = { $name }: { $title }. Open this link, or add this file on the page that it leads to.

## The teacher's page

results-title = Collect results
results-paste = Paste links here, with any text round them
results-stale =
    This is an earlier copy of the site, so its marks may be wrong. Take the new version that is offered at
    the foot of the window. If none is, reload first.
results-add = Add
results-files = Add files
results-on-trust =
    Results are on trust. A pupil can look up the answers, use another name or edit a result, and
    nothing here can tell. They are kept in this browser only, apart from your own progress.
script-results-added = Added: { $names }.
script-results-duplicate = Duplicate: this result of { $name } is here already, and counts once.
# $where is a file's name, or the next message.
script-results-damaged = Damaged: a result in { $where } is cut short or changed. Ask for it again.
script-results-newer = A result in { $where } comes from a newer version of the site. Reload, and add it again.
script-results-line = line { $line }
script-results-link = this link
script-results-pasted = the pasted text
script-results-none-in = There is no result in { $where }.
script-results-large = There is too much in { $where } for it to be a result.
script-results-full = This page holds at most { $most } results. Save some as CSV and remove them, to make room.
script-results-empty = No results yet. At the end of a quiz, each pupil taps “{ script-hand-in }”.
script-results-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
script-results-name = Name
script-results-score = Right
script-results-out-of = Out of
# What spreadsheets in this language part columns at: a comma or a semicolon. The browser's region comes first.
script-results-separator = ,
script-results-when = Answered
script-results-note = Note
script-results-class = Class
# $mark is right, wrong, skipped, older or gone.
script-results-mark =
    { $mark ->
        [right] Right
        [wrong] Wrong
        [skipped] Skipped
        [older] Older form
       *[gone] Not on this site
    }
script-results-older =
    An older form, or a question that is not on this site, is left out of the score.
# $why is copy, blank or later.
script-results-again =
    { $why ->
        [copy] Not counted: this try was handed in again, and only its fullest copy counts.
        [blank] Not counted: this try has no answers.
       *[later] Not counted: only a pupil’s first try counts.
    }
script-results-copied = The very same try as that of { $name }.
script-results-remove-one = Remove
script-results-remove = Remove this result of { $name }
script-results-confirm-one = Remove this result of { $name }?
script-results-csv = Save CSV
script-results-clear = Remove all
script-results-confirm-all = Remove every result for “{ $title }”?
script-results-questions = The questions
script-results-commonest = Commonest wrong answers
script-results-more = The other wrong answers
script-results-how-many = { $count } of { $asked }
script-results-question = Question { $number }.

## Filtering, sorting and editing results

results-class = Class
results-sort = Sort by
results-order =
    { $by ->
        [class] Class
        [date] Date
       *[name] Name
    }
results-from = First day
results-until = Last day
results-separator = CSV separator
results-commas = Comma
results-semicolons = Semicolon
script-results-every-class = All classes
script-results-no-class = No class
script-results-hidden =
    { $count ->
        [one] { $count } result is from another class or day.
       *[other] { $count } results are from other classes or days.
    }
script-results-show-all = Show all
script-results-show-more = Show more ({ $shown } of { $count } so far)
script-results-added-many = Added: { $count } results.
script-results-not-stored =
    Not stored: this browser could not keep the new results. They are shown only until you leave this page, so
    save them as CSV, or make room and add them again.
script-results-namesake = Another pupil has this name. Each counts.
script-results-typed-name = Handed in as { $name }.
script-results-tick-all = Tick everyone
script-results-how-to-edit = Tick pupils to change them. Merge results that are one pupil’s, and separate any that are not.
script-results-set-class = Put in a class
script-results-ask-class = Which class, such as 7b? Leave it empty for none.
script-results-rename = Rename
script-results-ask-name = What should { $name } be called?
script-results-merge = Merge
script-results-separate = Separate
script-results-changed = The change is saved.
script-results-confirm-shown =
    { $count ->
        [one] Remove the result shown for “{ $title }”?
       *[other] Remove the { $count } results shown for “{ $title }”?
    }

## Wrong answers. $answer and $card may be pictures.

slip-choice =
    { $missed ->
        [yes] Left out: { $answer }
       *[no] Chose: { $answer }
    }
slip-move = Chose: { $move }
slip-order = Ranked too low: { $card }
slip-puzzle = Did not go out first

## Whose result is handed in

# The title of a test that asked other questions than those that everybody gets.
script-hand-mix = { $title }, mix { $mix }
script-hand-namesake = Someone called { $name } has handed in from this device before. Was that you?
script-hand-was-me = Yes, that was me
# One for each, if several pupils had that name. $when is a date and a time.
script-hand-was-me-on = Yes: { $when }
script-hand-was-not-me = No, I am another { $name }
