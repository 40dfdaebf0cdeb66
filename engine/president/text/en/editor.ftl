### The rules editor.

edit-title = Edit rules
edit-base = Start from
edit-name = Name these rules
# An example of a name.
edit-name-placeholder = Friday night
edit-save = Save and use
edit-share = Share link
edit-long-link =
    These rules make a long link, which some chat apps cut short. If it won't open, shorten the
    notes, or send a backup file instead.
edit-yaml = As YAML, for a quiz file
edit-copy-yaml = Copy the YAML
# Beside an option that has been changed. $value is what the preset has.
edit-before = Changed. In { $preset }: { $value }
# On the heading of a folded section.
edit-at-fault = { $option }: needs a change
edit-idle = { $option }: does nothing
# Leads to the option at fault.
edit-to-fault = Show me

## Options that are lists. $most is a limit.

edit-toggle-ranks = Tap a rank to put it in the deck or take it out.
edit-reorder = To reorder them, tap a card below, then tap where it belongs.
edit-order = Their order, weakest first
edit-strongest = The strongest rank of the moment
edit-rank-suits = Some suits are stronger than others
edit-own-titles = Our own names
edit-title-of =
    { $title ->
        [president] First
        [vice-president] Second
        [vice-scum] Second-last
        [scum] Last
       *[citizen] In the middle
    }
edit-title-missing = Each of the five places needs a name.
edit-too-long = That is { $length } characters, and there is room for { $most }.
edit-title-limit = Up to { $most } characters each.
edit-points-limit = Up to { $most } each. Leave them all empty for the usual points.
edit-not-points = Points are a whole number from 0 to { $most }.
edit-note = Note { $number }
edit-notes-limit =
    Anything else that your table does, such as who wears the hat. The rulebook prints it, and
    nothing checks it. Up to { $count } notes of { $most } characters.

## Building a special card

edit-power-add = Add a special card
edit-power-shortcuts = The four menus that name a rank, such as “{ rule-skip-rank }”, are quick ways to add the usual ones.
edit-power-full = There is room for { $most }, beside those from the four menus. Remove one to add another.
edit-power-title = A special card
edit-power-step =
    { $key ->
        [suits] Only some suits? Tap them.
        [laid] Laid how?
        [goes_on] Goes on what?
        [does] Does what?
       *[cards] Which ranks?
    }
edit-power-pick =
    { $pick ->
        [any] Alone or in a set
        [alone] Only alone
        [on-joker] Alone, on a lone joker
        [usual] Only what it usually beats
        [same-size] Also any set of its own size
        [one-more] Also any set one card larger
        [anything] Anything but jokers
        [skips] Skips the next player
        [flips] Reverses the ranks for the trick
        [revolts] Starts a revolution
        [turns] Sends play the other way round
        [covers] Is see-through
       *[clears] Clears the table
    }
edit-power-pick-cards = Tap a rank to begin.
edit-power-keep = Done

## What its scripts say. $rules is the name or the title of a set of rules.

script-editor-confirm-drop = Drop the changes that you have not saved?
script-editor-name-taken = Other rules are already called “{ $rules }”.
script-editor-in-use = The site now follows “{ $rules }”.
script-editor-not-kept = These rules could not be saved on this device. To keep them, copy a link to them.
script-editor-to-rulebook = Rulebook
script-editor-to-table = Play
script-editor-to-drills = Drills
script-editor-to-referee = Referee
script-editor-shared = Somebody has shared “{ $rules }” with you.
script-editor-accept = Use these rules
# $problem is a whole sentence.
script-editor-bad-link = { $problem } Your saved rules are as they were.
script-editor-order = Weakest first: { $order }
script-editor-dropped = The changes that you had not saved were dropped.
script-editor-undrop = Bring them back
# These name the buttons of one special card. $cards is ranks and cards, joined by list-or.
script-special-edit = Edit the power of the { $cards }
script-special-remove = Remove the power of the { $cards }
script-special-remove-short = Remove
script-special-removed = The power of the { $cards } was removed.
script-saved-heading = Your saved rules
script-saved-in-use = { $rules } (in use)
script-saved-use = Use
script-saved-edit = Edit
script-saved-rename = Rename
script-saved-delete = Delete
script-saved-new-name = A new name
script-saved-name-taken = Other rules are already called “{ $rules }”, so nothing was renamed.
script-saved-confirm-delete = Delete “{ $rules }”?
script-saved-deleted = “{ $deleted }” was deleted. The site follows “{ $rules }”.
