# German. Model-written, and not yet read by a native speaker.
# Each phrase stands under its English. en.yaml has notes on those that are unclear alone.

# Notation. These are read in a game's YAML as well as printed.
d: W
"{number} or less": "{number} oder weniger"
"{number} or more": "{number} oder mehr"
"{low} to {high}": "{low} bis {high}"
and: und
or: oder
then: dann
nothing: nichts
otherwise: sonst
"yes": ja
"no": nein
Become {condition}: Werde {condition}
Clear {condition}: Entferne {condition}
Gain {number} {stat}: Erhalte {number} {stat}
Lose {number} {stat}: Verliere {number} {stat}
Spend {number} {stat}: Gib {number} {stat} aus
Choose {number}: Wähle {number}
one: eins
two: zwei
three: drei
weights: Gewichte
deck: Stapel
cards: Karten
A: A
J: B
Q: D
K: K
Joker: Joker
spades: Pik
hearts: Herz
diamonds: Karo
clubs: Kreuz

# Punctuation and order
abcdefghijklmnopqrstuvwxyz: abcdefghijklmnopqrstuvwxyz
"“{words}”": "„{words}“"
"{whole}.{fraction}": "{whole},{fraction}"
"{number}%": "{number} %"
"{field}: {value}": "{field}: {value}"
"{first}; {second}": "{first}; {second}"
p.{page}: S.{page}

# Headings
Contents: Inhalt
Index: Register
Glossary: Glossar
Rules: Regeln
Reference: Übersicht
Rules reference: Regelübersicht
Moves: Spielzüge
Effects: Effekte
Conditions: Zustände
Character: Charakter
Characters: Charaktere
Stat: Wert
Stats: Werte
Tier: Stufe
Tiers: Stufen
Situation: Situation
Inventory: Inventar
Item: Gegenstand
Items: Gegenstände
Tables: Tabellen
Scenes: Szenen
Lists: Listen
Rulings: Regelentscheidungen
Chapters: Kapitel
Example: Beispiel
You add {things}: Du addierst {things}
"{number} for {thing}": "{number} für {thing}"
That is {outcome}: Das ergibt {outcome}
You choose {option}: Du wählst {option}
Notes: Notizen
"{title}, continued": "{title} (Forts.)"
Version {version}: Version {version}
"{game}, version {version}": "{game}, Version {version}"
handouts: Spielhilfen
changes: Änderungen
print on both sides, flipping on the short edge: beidseitig drucken, über die kurze Kante wenden

# Callouts that have no title of their own
Note: Hinweis
Info: Info
Tip: Tipp
Hint: Tipp
Help: Hilfe
Question: Frage
Summary: Zusammenfassung
Abstract: In Kürze
Important: Wichtig
Attention: Achtung
Caution: Vorsicht
Warning: Warnung
Danger: Gefahr
Success: Erfolg
Failure: Fehlschlag
Todo: Zu erledigen

# Moves and tables
Roll: Wurf
Modifier: Modifikator
Needs: Erfordert
Cost: Kosten
Then: Dann
Only for: Nur für
Choose from: Zur Wahl
Key: Legende
usually {number}: meist {number}
"After the roll: {deed}.": "Nach dem Wurf: {deed}."
roll again: würfle erneut
roll each {faces} again: würfle jede {faces} erneut
move the band by {number}: verschiebe das Ergebnis um {number}
"{deed}, only on {bands}": "{deed}, nur bei {bands}"
"{deed}, as often as you like": "{deed}, beliebig oft"
"{stat} becomes {value}": "{stat} wird zu {value}"
lose all in {place}: verliere alles ({place})
"mark a use: {items}": "markiere eine Nutzung: {items}"
"repair: {items}": "repariere: {items}"
"give up one: {items}": "gib eins ab: {items}"
"move one to {place}: {items}": "verlege eins nach {place}: {items}"
"{item} goes in {place}": "{item} kommt in {place}"
gain {item}: erhalte {item}
"{table} is shuffled": "{table} wird gemischt"
Roll on {table}: Würfle auf {table}
Draw from {table}: Ziehe aus {table}
Roll twice on {table}: Würfle zweimal auf {table}
Roll {number} times on {table}: Würfle {number}-mal auf {table}
Roll again on this table, ignoring this row: Würfle erneut auf diese Tabelle, ohne diese Zeile
Roll twice on this table, ignoring this row: Würfle zweimal auf diese Tabelle, ohne diese Zeile
Roll {number} times on this table, ignoring this row: Würfle {number}-mal auf diese Tabelle, ohne diese Zeile
"{roll}, taking every row": "{roll}, mit allen Zeilen"
"{title}: {die}": "{title}: {die}"
"{title}: {die}, then {next}": "{title}: {die}, dann {next}"

# Dice and formulas, in words
"{dice} sorted": "{dice} sortiert"
"{dice} reroll {faces}": "{dice}, {faces} neu würfeln"
"{dice} keep highest {number}": "{dice}, höchste {number} behalten"
"{dice} keep lowest {number}": "{dice}, niedrigste {number} behalten"
"{dice}, counting each {faces}": "{dice}, jede {faces} zählt"
as many {die} as {number}: so viele {die} wie {number}
"{total}; add nothing to a natural {faces}": "{total}; auf eine natürliche {faces} wird nichts addiert"
"{die}, moved along {sizes} by {steps}": "{die}, um {steps} verschoben in {sizes}"
"{die}, made smaller by {steps}": "{die}, um {steps} verkleinert"
"{die}, made larger by {steps}": "{die}, um {steps} vergrößert"
if {test}: wenn {test}
"{first} if {test}": "{first}, wenn {test}"
"{first} if {test}, otherwise {second}": "{first}, wenn {test}, sonst {second}"
not {test}: nicht {test}
"{a} is {b}": "{a} gleich {b}"
"{a} is not {b}": "{a} nicht {b}"
"{a} is below {b}": "{a} unter {b}"
"{a} is at most {b}": "{a} höchstens {b}"
"{a} is above {b}": "{a} über {b}"
"{a} is at least {b}": "{a} mindestens {b}"
at least {number}: mindestens {number}
at most {number}: höchstens {number}
you: du
"{owner}’s {thing}": "{thing} ({owner})"
the highest of {things}: das Höchste aus {things}
the lowest of {things}: das Niedrigste aus {things}
the sum of {things}: die Summe aus {things}
the number of {things}: die Anzahl ({things})
the {face}s in {things}: Zahl der {face}en in {things}
the number of {things} showing {faces}: die Anzahl ({things}) mit {faces}
the remainder of {number}: der Rest von {number}
"{number} (rounded)": "{number} (gerundet)"
"{number} (rounded down)": "{number} (abgerundet)"
"{number} (rounded up)": "{number} (aufgerundet)"
"{number} (without its sign)": "{number} (ohne Vorzeichen)"
what you carry: was du trägst
"{thing} in {place}": "{thing} in {place}"
one of {items}: eins aus {items}
"{items} (spent)": "{items} (verbraucht)"
"{items} (not spent)": "{items} (nicht verbraucht)"

# Characters, gear and sheets
Name: Name
About: Beschreibung
Starts at: Startwert
Starts at {value}: Startwert {value}
Starts with: Beginnt mit
By {stat}: Je nach {stat}
Can be: Bereich
Current: Aktuell
Max: Max.
max: Maximum
use: Nutzung
Status: Zustand
Place: Ort
Slot: Ort
Slots: Plätze
Any: Beliebig
Uses: Nutzungen
Tags: Merkmale
Other gear: Weitere Ausrüstung
"Slots for a new character: {number}.": "Plätze zu Beginn: {number}."

# Playtests
Questions for playtesters: Fragen an die Testrunde
The rules leave these open, so each answer is only a ruling for this edition. Does it hold up at your table?: Die Regeln lassen diese Fragen offen, daher gilt jede Antwort nur für diese Ausgabe. Bewährt sie sich an eurem Tisch?
Playtest feedback: Rückmeldung zum Testspiel
Your name: Dein Name
Date: Datum
What was the best moment?: Was war der beste Moment?
Where did you have to stop and ask?: Wo musstest du nachfragen?
What would you change first?: Was würdest du zuerst ändern?
Open rulings: Offene Regelfragen
Keep: Behalten
Change: Ändern

# What changed
What changed: Was sich geändert hat
Since version {version}.: Seit Version {version}.
Since version {version}, no rule has changed.: Seit Version {version} hat sich keine Regel geändert.
Since you last played.: Seit eurer letzten Runde.
Since you last played, no rule has changed.: Seit eurer letzten Runde hat sich keine Regel geändert.
"New and changed cards: {cards}.": "Neue und geänderte Karten: {cards}."
"{some} and {number} more": "{some} und {number} weitere"
The game: Das Spiel
Title: Titel
Tagline: Untertitel
Author: Autor
Credits: Mitwirkende
Licence: Lizenz
Order: Reihenfolge
new: neu
removed: entfernt
not set: nicht festgelegt
it was called {name}: hieß bisher {name}
the order is now {names}: die Reihenfolge ist jetzt {names}
"{what} is new: {after}": "{what} ist neu: {after}"
"{what} is gone": "{what} entfällt"
"{what} was {before}, and is now {after}": "{what} war {before} und ist jetzt {after}"
"{before} is now {after}": "{before} ist jetzt {after}"
now says {words}: lautet jetzt {words}
its text is gone: der Text entfällt
"further edits: {number}": "weitere Änderungen: {number}"
its fine points have changed: Einzelheiten haben sich geändert
new band {band}, {words}: neues Ergebnis {band}, {words}
the {band} band is gone: das Ergebnis {band} entfällt
"{band} now comes up when {test}": "{band} gilt jetzt, wenn {test}"
no other does: kein anderes gilt
"the bands are now tried in this order: {names}": "die Ergebnisse werden jetzt in dieser Reihenfolge geprüft: {names}"
new row {row}, {words}: neue Zeile {row}, {words}
"{words} moves from {before} to {after}": "{words} wandert von {before} auf {after}"
in {table}, {change}: "in {table}: {change}"
"{dice}, rows: {number}": "{dice}, Zeilen: {number}"
"{number} slots": "Plätze: {number}"
the minimum: das Minimum
the maximum: das Maximum
the start: der Startwert
the name: der Name
the size: die Größe
the die: der Würfel
the formula: die Formel
the modifier: der Modifikator
the prerequisite: die Voraussetzung
the number of slots: die Zahl der Plätze
the number of uses: die Zahl der Nutzungen
the list of slots: die Liste der Plätze
the list of tags: die Liste der Merkmale
the list of moves: die Liste der Spielzüge
the list of moves left: die Liste der noch erlaubten Spielzüge
the list of headings: die Liste der Spalten
where it goes: der Ort
where it strikes: die Trefferzone
ending {condition}: am Ende {condition}
at {level}: bei {level}
for a {kind}: für {kind}
with {item}: mit {item}
"{stat} lasts {number} rolls of {move} on average": "{stat} reicht im Schnitt für {number} Würfe auf {move}"
it was {number}: bisher {number}

# Odds
Designer’s odds: Wahrscheinlichkeiten
Chances for a new character, worked out from the same rules that these pages print. They are exact, unless marked as sampled.: Chancen für einen neuen Charakter, berechnet aus den Regeln auf diesen Seiten. Sie sind exakt, sofern nicht als simuliert gekennzeichnet.
The chance of each band in percent.: Die Chance jedes Ergebnisses in Prozent.
The chance of each band in percent, by {axis}.: Die Chance jedes Ergebnisses in Prozent, nach {axis}.
The chance of having some left after so many rolls, taking the first option of each choice. The key gives the mean number of rolls.: Die Chance, nach so vielen Würfen noch etwas übrig zu haben, wenn stets die erste Option gewählt wird. Die Legende nennt die mittlere Zahl der Würfe.
"{move}, and others like it": "{move} und ähnliche"
"{move}: how long {stat} lasts": "{move}: wie lange {stat} reicht"
Findings: Befunde
"A further {setting} can raise the chance of losing {stat}: {cases}.": "Mehr {setting} kann das Risiko erhöhen, {stat} zu verlieren: {cases}."
"{before} to {after} at {stat} {level}": von {before} auf {after} bei {stat} {level}
going from {before} to {after}: beim Schritt von {before} auf {after}
The {band} band cannot be reached at {setting} {values}.: Das Ergebnis {band} ist bei {setting} {values} nicht erreichbar.
The {band} band never comes up for a new character.: Das Ergebnis {band} kommt bei einem neuen Charakter nie vor.
"{tiers} take {numbers} rolls on average to run {stat} down to {low}, taking the first option of each choice.": "{tiers}: Im Schnitt sinkt {stat} nach {numbers} Würfen auf {low}, wenn stets die erste Option gewählt wird."
"The tiers last almost equally long: {how}": Die Stufen halten fast gleich lang. {how}
Not reviewed. {why}: Nicht geprüft. {why}
It is too large to work out exactly.: Zu umfangreich für eine exakte Berechnung.
Unused: Ungenutzt
Nothing uses the effect {name}.: Nichts verwendet den Effekt {name}.
Nothing uses the condition {name}.: Nichts verwendet den Zustand {name}.
Nothing uses the term {name}.: Nichts verwendet den Begriff {name}.
Nothing uses the table {name}.: Nichts verwendet die Tabelle {name}.

# Scenes
Rounds: Runden
Round {number}: Runde {number}
Still in: Noch dabei
Nobody left: Niemand übrig
Undecided: Unentschieden
Never ends: Endet nie
Gear lost or broken: Ausrüstung verloren oder kaputt
Sampled, to within a point.: Simuliert, auf einen Punkt genau.
It cannot be played to an end.: Das lässt sich nicht zu Ende spielen.
"It meets its aim of {aims}: {odds}.": "Ziel erreicht ({aims}): {odds}."
"It misses its aim of {aims}: {odds}.": "Ziel verfehlt ({aims}): {odds}."
No single change to a member would meet it.: Keine einzelne Änderung an einem Beteiligten würde genügen.
Changing {what} from {before} to {after} would give {odds}.: "{what} von {before} auf {after} zu ändern, ergäbe {odds}."
"{one} against {other}": "{one} gegen {other}"
"{who} is out": "{who} scheidet aus"
Nobody is left.: Niemand ist übrig.
"Time is up. Still in: {who}.": "Die Zeit ist um. Noch dabei: {who}."
"It goes to {side}. Still in: {who}.": "Sieg: {side}. Noch dabei: {who}."

# The log of a roll
"{dice} shows {faces}": "{dice} zeigt {faces}"
No dice: Keine Würfel
"{total} is {band}: {text}": "{total} ist {band}: {text}"
"{sum}, so {band}: {text}": "{sum}, also {band}: {text}"
It comes to {band}.: "Ergebnis: {band}."
Keep the roll: Wurf behalten
"Rolled again ({name}): {faces}": "Neu gewürfelt ({name}): {faces}"
"{table} ({dice}): row {row}": "{table} ({dice}): Zeile {row}"
"{table}: card {row}": "{table}: Karte {row}"
"{stat} goes from {before} to {after}": "{stat} geht von {before} auf {after}"
"{stat} is now {after}": "{stat} ist jetzt {after}"
Now {condition}: Jetzt {condition}
No longer {condition}: Nicht mehr {condition}
The other: Das Gegenüber
"{item} ({marked} of {uses} marked)": "{item} ({marked} von {uses} markiert)"
"{item}: {marked} of {uses} marked": "{item}: {marked} von {uses} markiert"
"{item}: {marked} of {uses} marked, and it is spent": "{item}: {marked} von {uses} markiert und damit verbraucht"
"{item} is as good as new": "{item} ist wie neu"
"{item} is gone": "{item} ist weg"
Which {thing}?: Was wählst du ({thing})?
Mark a use of which item?: Bei welchem Gegenstand eine Nutzung markieren?
Give up which item?: Welchen Gegenstand abgeben?
Move which item?: Welchen Gegenstand verlegen?
There is no room in {place} for {item}.: In {place} ist kein Platz für {item}.
"{move} cannot be made now. It needs: {what}.": "{move} geht gerade nicht. Erfordert: {what}."
"{move} cannot be made now. It costs: {what}.": "{move} geht gerade nicht. Kosten: {what}."
"{move} is not open to a character who is {condition}.": "{move} geht nicht im Zustand {condition}."
All that is left is {moves}.: Es bleibt nur {moves}.
Only {who} can make {move}.: "{move} ist nur für {who}."
"{who} must be someone else.": "{who} muss jemand anderes sein."

# Saved characters
"A new character: {stats}": "Neuer Charakter: {stats}"
Saved {files}.: "Gespeichert: {files}."
"{what} is not in the rules, and is set aside until a 'was' names it.": "{what} steht nicht in den Regeln und wird beiseitegelegt, bis ein 'was' es nennt."
"{what} was set aside, and is back.": "{what} war beiseitegelegt und ist zurück."
"New, with their starting values: {what}.": "Neu, mit Startwerten: {what}."
"{stat} was {before}, and is now {after}, as the rules allow.": "{stat} war {before} und ist jetzt {after}, wie es die Regeln erlauben."
"{stat} is {now}, which is above its max of {most}.": "{stat} ist {now} und liegt über dem Maximum von {most}."
"Uses of {item}: {before} before, and {after} now.": "Nutzungen von {item}: bisher {before}, jetzt {after}."
"{item} is no longer in the rules, and is kept as a plain item.": "{item} steht nicht mehr in den Regeln und bleibt als einfacher Gegenstand."
"{place} holds more than it now has room for.": "{place} enthält mehr, als jetzt hineinpasst."

# The web edition
Skip to the text: Zum Text springen
In {chapter}: In {chapter}
Read: Lesen
Search: Suchen
Play: Spielen
Play {move}: "{move} spielen"
Smaller text: Kleinere Schrift
Larger text: Größere Schrift
Dark: Dunkel
Search the rules: Regeln durchsuchen
"Found: {number}": "Treffer: {number}"
Nothing matches.: Keine Treffer.
Find by name: Nach Namen suchen
Type a name to see the rest.: Gib einen Namen ein, um den Rest zu sehen.
Read the rule: Regel lesen
The rules are loading…: Die Regeln werden geladen…
"The rules could not run here: {why}": "Die Regeln laufen hier nicht: {why}"
The rules have changed: Die Regeln haben sich geändert
This browser is not keeping your game. Save your characters to files.: Dieser Browser speichert dein Spiel nicht. Sichere deine Charaktere als Dateien.
Who is playing: Wer spielt
New character: Neuer Charakter
Character {number}: Charakter {number}
Make a character: Charakter erschaffen
Roll a character: Charakter auswürfeln
Take middling values: Mittlere Werte nehmen
As the rules give it: Wie in den Regeln
Open a saved character: Gespeicherten Charakter öffnen
This file is too large to be a saved character.: Diese Datei ist zu groß für einen gespeicherten Charakter.
Save to a file: Als Datei speichern
Lower {stat}: "{stat} senken"
Raise {stat}: "{stat} erhöhen"
"{number} of {most}": "{number} von {most}"
"{thing}: {number} of {most}": "{thing}: {number} von {most}"
Uses of {item}: Nutzungen von {item}
Add: Hinzufügen
Add to {place}: Zu {place} hinzufügen
Move to {place}: Nach {place} verlegen
Move or remove {item}: "{item} verlegen oder entfernen"
Remove: Entfernen
Something else…: Etwas anderes…
Every row of the table that it leads to: Alle Zeilen der folgenden Tabelle
I roll my own dice: Ich würfle selbst
What does the {die} show?: Was zeigt der {die}?
A {die} cannot show that. What does it show?: Das kann ein {die} nicht zeigen. Was zeigt er?
"So far: {faces}": "Bisher: {faces}"
The latest roll: Der letzte Wurf
Roll again: Erneut würfeln
Finish or cancel this roll first.: Beende erst diesen Wurf oder brich ihn ab.
Options: Optionen
Next: Weiter
Cancel: Abbrechen
Close: Schließen
Undo: Rückgängig
Log: Protokoll
Every roll will be noted here.: Hier wird jeder Wurf notiert.
Clear the log: Protokoll leeren
Clear the log? This cannot be undone.: Protokoll leeren? Das lässt sich nicht rückgängig machen.
Feedback: Rückmeldung
The feedback file has the whole log.: Die Rückmeldedatei enthält das ganze Protokoll.
Save a file for the designer: Datei für den Autor speichern
It has your answers, the log and your characters.: Sie enthält deine Antworten, das Protokoll und deine Charaktere.
