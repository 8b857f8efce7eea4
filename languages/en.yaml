# English: every phrase that rulepress adds to a page or a log. Model-written.
# The source has the same words, so an English game need not read this file. It is the list that
# a game's labels and the other languages are checked against: python tools/phrases.py

# Notation. These are read in a game's YAML as well as printed.
d: d  # the letter in 2d6
"{number} or less": "{number} or less"
"{number} or more": "{number} or more"
"{low} to {high}": "{low} to {high}"
and: and
or: or
then: then
nothing: nothing
otherwise: otherwise
"yes": "yes"
"no": "no"
Become {condition}: Become {condition}
Clear {condition}: Clear {condition}
Gain {number} {stat}: Gain {number} {stat}
Lose {number} {stat}: Lose {number} {stat}
Spend {number} {stat}: Spend {number} {stat}
Choose {number}: Choose {number}
one: one  # as in "Choose one"
two: two
three: three
weights: weights  # a table's roll
deck: deck  # a table's roll: its own rows, drawn as cards
cards: cards  # a table's roll: the standard 52
A: A  # ace
J: J  # jack
Q: Q  # queen
K: K  # king
Joker: Joker
spades: spades
hearts: hearts
diamonds: diamonds
clubs: clubs

# Punctuation and order
abcdefghijklmnopqrstuvwxyz: abcdefghijklmnopqrstuvwxyz  # the order of the index; any other é sorts as its e
"“{words}”": "“{words}”"
"{whole}.{fraction}": "{whole}.{fraction}"
"{number}%": "{number}%"
"{field}: {value}": "{field}: {value}"
"{first}; {second}": "{first}; {second}"
p.{page}: p.{page}

# Headings
Contents: Contents
Index: Index
Glossary: Glossary
Rules: Rules
Reference: Reference
Rules reference: Rules reference
Moves: Moves
Effects: Effects
Conditions: Conditions
Character: Character
Characters: Characters
Stat: Stat
Stats: Stats
Tier: Tier  # a level of difficulty
Tiers: Tiers
Situation: Situation
Inventory: Inventory
Item: Item
Items: Items
Tables: Tables
Scenes: Scenes
Lists: Lists
Rulings: Rulings
Chapters: Chapters
Example: Example
You add {things}: You add {things}  # this and the next three tell an example
"{number} for {thing}": "{number} for {thing}"
That is {outcome}: That is {outcome}
You choose {option}: You choose {option}
Notes: Notes
"{title}, continued": "{title}, continued"
Version {version}: Version {version}
"{game}, version {version}": "{game}, version {version}"
handouts: handouts  # in a PDF's title
changes: changes  # in a PDF's title
print on both sides, flipping on the short edge: print on both sides, flipping on the short edge

# Callouts that have no title of their own
Note: Note
Info: Info
Tip: Tip
Hint: Hint
Help: Help
Question: Question
Summary: Summary
Abstract: Abstract
Important: Important
Attention: Attention
Caution: Caution
Warning: Warning
Danger: Danger
Success: Success
Failure: Failure
Todo: Todo

# Moves and tables
Roll: Roll  # a heading over the dice, and a button
Modifier: Modifier
Needs: Needs
Cost: Cost
Then: Then
Only for: Only for
Choose from: Choose from
Key: Key  # explains a table's marks
usually {number}: usually {number}
"After the roll: {deed}.": "After the roll: {deed}."
roll again: roll again
roll each {faces} again: roll each {faces} again
move the band by {number}: move the band by {number}  # a band is one of a move's outcomes
"{deed}, only on {bands}": "{deed}, only on {bands}"
"{deed}, as often as you like": "{deed}, as often as you like"
"{stat} becomes {value}": "{stat} becomes {value}"
lose all in {place}: lose all in {place}  # a place is an inventory
"mark a use: {items}": "mark a use: {items}"
"repair: {items}": "repair: {items}"
"give up one: {items}": "give up one: {items}"
"move one to {place}: {items}": "move one to {place}: {items}"
"{item} goes in {place}": "{item} goes in {place}"
gain {item}: gain {item}
"{table} is shuffled": "{table} is shuffled"
Roll on {table}: Roll on {table}
Draw from {table}: Draw from {table}
Roll twice on {table}: Roll twice on {table}
Roll {number} times on {table}: Roll {number} times on {table}
Roll again on this table, ignoring this row: Roll again on this table, ignoring this row
Roll twice on this table, ignoring this row: Roll twice on this table, ignoring this row
Roll {number} times on this table, ignoring this row: Roll {number} times on this table, ignoring this row
"{roll}, taking every row": "{roll}, taking every row"
"{title}: {die}": "{title}: {die}"
"{title}: {die}, then {next}": "{title}: {die}, then {next}"

# Dice and formulas, in words
"{dice} sorted": "{dice} sorted"
"{dice} reroll {faces}": "{dice} reroll {faces}"
"{dice} keep highest {number}": "{dice} keep highest {number}"
"{dice} keep lowest {number}": "{dice} keep lowest {number}"
"{dice}, counting each {faces}": "{dice}, counting each {faces}"
as many {die} as {number}: as many {die} as {number}
"{total}; add nothing to a natural {faces}": "{total}; add nothing to a natural {faces}"
"{die}, moved along {sizes} by {steps}": "{die}, moved along {sizes} by {steps}"
"{die}, made smaller by {steps}": "{die}, made smaller by {steps}"
"{die}, made larger by {steps}": "{die}, made larger by {steps}"
if {test}: if {test}
"{first} if {test}": "{first} if {test}"
"{first} if {test}, otherwise {second}": "{first} if {test}, otherwise {second}"
not {test}: not {test}
"{a} is {b}": "{a} is {b}"
"{a} is not {b}": "{a} is not {b}"
"{a} is below {b}": "{a} is below {b}"
"{a} is at most {b}": "{a} is at most {b}"
"{a} is above {b}": "{a} is above {b}"
"{a} is at least {b}": "{a} is at least {b}"
at least {number}: at least {number}
at most {number}: at most {number}
you: you
"{owner}’s {thing}": "{owner}’s {thing}"
the highest of {things}: the highest of {things}
the lowest of {things}: the lowest of {things}
the sum of {things}: the sum of {things}
the number of {things}: the number of {things}
the {face}s in {things}: the {face}s in {things}
the number of {things} showing {faces}: the number of {things} showing {faces}
the remainder of {number}: the remainder of {number}
"{number} (rounded)": "{number} (rounded)"
"{number} (rounded down)": "{number} (rounded down)"
"{number} (rounded up)": "{number} (rounded up)"
"{number} (without its sign)": "{number} (without its sign)"
what you carry: what you carry
"{thing} in {place}": "{thing} in {place}"
one of {items}: one of {items}
"{items} (spent)": "{items} (spent)"
"{items} (not spent)": "{items} (not spent)"

# Characters, gear and sheets
Name: Name  # of a character, or of any entry
About: About
Starts at: Starts at
Starts at {value}: Starts at {value}
Starts with: Starts with
By {stat}: By {stat}  # a start that depends on the class
Can be: Can be
Current: Current
Max: Max
max: max  # in the name of a field on a sheet
use: use  # in the name of a box to tick
Status: Status
Place: Place  # an inventory, such as a pack
Slot: Slot  # where an item goes
Slots: Slots  # how much room
Any: Any  # number of slots
Uses: Uses
Tags: Tags
Other gear: Other gear
"Slots for a new character: {number}.": "Slots for a new character: {number}."

# Playtests
Questions for playtesters: Questions for playtesters
The rules leave these open, so each answer is only a ruling for this edition. Does it hold up at your table?: The rules leave these open, so each answer is only a ruling for this edition. Does it hold up at your table?
Playtest feedback: Playtest feedback
Your name: Your name
Date: Date
What was the best moment?: What was the best moment?
Where did you have to stop and ask?: Where did you have to stop and ask?
What would you change first?: What would you change first?
Open rulings: Open rulings
Keep: Keep  # a verdict on a ruling
Change: Change  # a verdict on a ruling

# What changed
What changed: What changed
Since version {version}.: Since version {version}.
Since version {version}, no rule has changed.: Since version {version}, no rule has changed.
Since you last played.: Since you last played.
Since you last played, no rule has changed.: Since you last played, no rule has changed.
"New and changed cards: {cards}.": "New and changed cards: {cards}."
"{some} and {number} more": "{some} and {number} more"
The game: The game
Title: Title
Tagline: Tagline
Author: Author
Credits: Credits
Licence: Licence
Order: Order
new: new
removed: removed
not set: not set
it was called {name}: it was called {name}
the order is now {names}: the order is now {names}
"{what} is new: {after}": "{what} is new: {after}"
"{what} is gone": "{what} is gone"
"{what} was {before}, and is now {after}": "{what} was {before}, and is now {after}"
"{before} is now {after}": "{before} is now {after}"
now says {words}: now says {words}
its text is gone: its text is gone
"further edits: {number}": "further edits: {number}"
its fine points have changed: its fine points have changed
new band {band}, {words}: new band {band}, {words}
the {band} band is gone: the {band} band is gone
"{band} now comes up when {test}": "{band} now comes up when {test}"
no other does: no other does  # ends the phrase above
"the bands are now tried in this order: {names}": "the bands are now tried in this order: {names}"
new row {row}, {words}: new row {row}, {words}
"{words} moves from {before} to {after}": "{words} moves from {before} to {after}"
in {table}, {change}: in {table}, {change}
"{dice}, rows: {number}": "{dice}, rows: {number}"
"{number} slots": "{number} slots"
the minimum: the minimum
the maximum: the maximum
the start: the start
the name: the name
the size: the size
the die: the die
the formula: the formula
the modifier: the modifier
the prerequisite: the prerequisite
the number of slots: the number of slots
the number of uses: the number of uses
the list of slots: the list of slots
the list of tags: the list of tags
the list of moves: the list of moves
the list of moves left: the list of moves left
the list of headings: the list of headings
where it goes: where it goes
where it strikes: where it strikes
ending {condition}: ending {condition}  # the chance of ending a move with it
at {level}: at {level}
for a {kind}: for a {kind}
with {item}: with {item}
"{stat} lasts {number} rolls of {move} on average": "{stat} lasts {number} rolls of {move} on average"  # the number always has decimals
it was {number}: it was {number}

# Odds
Designer’s odds: Designer’s odds
Chances for a new character, worked out from the same rules that these pages print. They are exact, unless marked as sampled.: Chances for a new character, worked out from the same rules that these pages print. They are exact, unless marked as sampled.
The chance of each band in percent.: The chance of each band in percent.
The chance of each band in percent, by {axis}.: The chance of each band in percent, by {axis}.
The chance of having some left after so many rolls, taking the first option of each choice. The key gives the mean number of rolls.: The chance of having some left after so many rolls, taking the first option of each choice. The key gives the mean number of rolls.
"{move}, and others like it": "{move}, and others like it"
"{move}: how long {stat} lasts": "{move}: how long {stat} lasts"
Findings: Findings
"A further {setting} can raise the chance of losing {stat}: {cases}.": "A further {setting} can raise the chance of losing {stat}: {cases}."
"{before} to {after} at {stat} {level}": "{before} to {after} at {stat} {level}"
going from {before} to {after}: going from {before} to {after}
The {band} band cannot be reached at {setting} {values}.: The {band} band cannot be reached at {setting} {values}.
The {band} band never comes up for a new character.: The {band} band never comes up for a new character.
"{tiers} take {numbers} rolls on average to run {stat} down to {low}, taking the first option of each choice.": "{tiers} take {numbers} rolls on average to run {stat} down to {low}, taking the first option of each choice."
"The tiers last almost equally long: {how}": "The tiers last almost equally long: {how}"
Not reviewed. {why}: Not reviewed. {why}
It is too large to work out exactly.: It is too large to work out exactly.
Unused: Unused
Nothing uses the effect {name}.: Nothing uses the effect {name}.
Nothing uses the condition {name}.: Nothing uses the condition {name}.
Nothing uses the term {name}.: Nothing uses the term {name}.
Nothing uses the table {name}.: Nothing uses the table {name}.

# Scenes
Rounds: Rounds
Round {number}: Round {number}
Still in: Still in
Nobody left: Nobody left
Undecided: Undecided
Never ends: Never ends
Gear lost or broken: Gear lost or broken
Sampled, to within a point.: Sampled, to within a point.
It cannot be played to an end.: It cannot be played to an end.
"It meets its aim of {aims}: {odds}.": "It meets its aim of {aims}: {odds}."
"It misses its aim of {aims}: {odds}.": "It misses its aim of {aims}: {odds}."
No single change to a member would meet it.: No single change to a member would meet it.
Changing {what} from {before} to {after} would give {odds}.: Changing {what} from {before} to {after} would give {odds}.
"{one} against {other}": "{one} against {other}"
"{who} is out": "{who} is out"
Nobody is left.: Nobody is left.
"Time is up. Still in: {who}.": "Time is up. Still in: {who}."
"It goes to {side}. Still in: {who}.": "It goes to {side}. Still in: {who}."

# The log of a roll
"{dice} shows {faces}": "{dice} shows {faces}"
No dice: No dice
"{total} is {band}: {text}": "{total} is {band}: {text}"
"{sum}, so {band}: {text}": "{sum}, so {band}: {text}"
It comes to {band}.: It comes to {band}.
Keep the roll: Keep the roll
"Rolled again ({name}): {faces}": "Rolled again ({name}): {faces}"
"{table} ({dice}): row {row}": "{table} ({dice}): row {row}"
"{table}: card {row}": "{table}: card {row}"
"{stat} goes from {before} to {after}": "{stat} goes from {before} to {after}"
"{stat} is now {after}": "{stat} is now {after}"
Now {condition}: Now {condition}
No longer {condition}: No longer {condition}
The other: The other  # a second character with no name
"{item} ({marked} of {uses} marked)": "{item} ({marked} of {uses} marked)"
"{item}: {marked} of {uses} marked": "{item}: {marked} of {uses} marked"
"{item}: {marked} of {uses} marked, and it is spent": "{item}: {marked} of {uses} marked, and it is spent"
"{item} is as good as new": "{item} is as good as new"
"{item} is gone": "{item} is gone"
Which {thing}?: Which {thing}?
Mark a use of which item?: Mark a use of which item?
Give up which item?: Give up which item?
Move which item?: Move which item?
There is no room in {place} for {item}.: There is no room in {place} for {item}.
"{move} cannot be made now. It needs: {what}.": "{move} cannot be made now. It needs: {what}."
"{move} cannot be made now. It costs: {what}.": "{move} cannot be made now. It costs: {what}."
"{move} is not open to a character who is {condition}.": "{move} is not open to a character who is {condition}."
All that is left is {moves}.: All that is left is {moves}.
Only {who} can make {move}.: Only {who} can make {move}.
"{who} must be someone else.": "{who} must be someone else."

# Saved characters
"A new character: {stats}": "A new character: {stats}"
Saved {files}.: Saved {files}.
"{what} is not in the rules, and is set aside until a 'was' names it.": "{what} is not in the rules, and is set aside until a 'was' names it."  # 'was' is a key in the YAML
"{what} was set aside, and is back.": "{what} was set aside, and is back."
"New, with their starting values: {what}.": "New, with their starting values: {what}."
"{stat} was {before}, and is now {after}, as the rules allow.": "{stat} was {before}, and is now {after}, as the rules allow."
"{stat} is {now}, which is above its max of {most}.": "{stat} is {now}, which is above its max of {most}."
"Uses of {item}: {before} before, and {after} now.": "Uses of {item}: {before} before, and {after} now."
"{item} is no longer in the rules, and is kept as a plain item.": "{item} is no longer in the rules, and is kept as a plain item."
"{place} holds more than it now has room for.": "{place} holds more than it now has room for."

# The web edition
Skip to the text: Skip to the text
In {chapter}: In {chapter}
Read: Read
Search: Search
Play: Play
Play {move}: Play {move}
Smaller text: Smaller text
Larger text: Larger text
Dark: Dark
Search the rules: Search the rules
"Found: {number}": "Found: {number}"
Nothing matches.: Nothing matches.
Find by name: Find by name
Type a name to see the rest.: Type a name to see the rest.
Read the rule: Read the rule
The rules are loading…: The rules are loading…
"The rules could not run here: {why}": "The rules could not run here: {why}"
The rules have changed: The rules have changed
This browser is not keeping your game. Save your characters to files.: This browser is not keeping your game. Save your characters to files.
Who is playing: Who is playing
New character: New character
Character {number}: Character {number}
Make a character: Make a character
Roll a character: Roll a character
Take middling values: Take middling values
As the rules give it: As the rules give it
Open a saved character: Open a saved character
This file is too large to be a saved character.: This file is too large to be a saved character.
Save to a file: Save to a file
Lower {stat}: Lower {stat}
Raise {stat}: Raise {stat}
"{number} of {most}": "{number} of {most}"
"{thing}: {number} of {most}": "{thing}: {number} of {most}"
Uses of {item}: Uses of {item}
Add: Add
Add to {place}: Add to {place}
Move to {place}: Move to {place}
Move or remove {item}: Move or remove {item}
Remove: Remove
Something else…: Something else…
Every row of the table that it leads to: Every row of the table that it leads to
I roll my own dice: I roll my own dice
What does the {die} show?: What does the {die} show?
A {die} cannot show that. What does it show?: A {die} cannot show that. What does it show?
"So far: {faces}": "So far: {faces}"
The latest roll: The latest roll
Roll again: Roll again
Finish or cancel this roll first.: Finish or cancel this roll first.
Options: Options
Next: Next
Cancel: Cancel
Close: Close
Undo: Undo
Log: Log
Every roll will be noted here.: Every roll will be noted here.
Clear the log: Clear the log
Clear the log? This cannot be undone.: Clear the log? This cannot be undone.
Feedback: Feedback
The feedback file has the whole log.: The feedback file has the whole log.
Save a file for the designer: Save a file for the designer
It has your answers, the log and your characters.: It has your answers, the log and your characters.
