# French. Model-written, and not yet read by a native speaker.
# Each phrase stands under its English. en.yaml has notes on those that are unclear alone.

# Notation. These are read in a game's YAML as well as printed.
d: d
"{number} or less": "{number} ou moins"
"{number} or more": "{number} ou plus"
"{low} to {high}": "{low} à {high}"
and: et
or: ou
then: puis
nothing: rien
otherwise: sinon
"yes": oui
"no": non
Become {condition}: Devenez {condition}
Clear {condition}: Retirez {condition}
Gain {number} {stat}: Gagnez {number} {stat}
Lose {number} {stat}: Perdez {number} {stat}
Spend {number} {stat}: Dépensez {number} {stat}
Choose {number}: Choisissez {number}
one: un
two: deux
three: trois
weights: poids
deck: paquet
cards: cartes
A: A
J: V
Q: D
K: R
Joker: Joker
spades: pique
hearts: cœur
diamonds: carreau
clubs: trèfle

# Punctuation and order
abcdefghijklmnopqrstuvwxyz: abcdefghijklmnopqrstuvwxyz
"“{words}”": "« {words} »"
"{whole}.{fraction}": "{whole},{fraction}"
"{number}%": "{number} %"
"{field}: {value}": "{field} : {value}"
"{first}; {second}": "{first} ; {second}"
p.{page}: p.{page}

# Headings
Contents: Sommaire
Index: Index
Glossary: Glossaire
Rules: Règles
Reference: Aide de jeu
Rules reference: Résumé des règles
Moves: Actions
Effects: Effets
Conditions: États
Character: Personnage
Characters: Personnages
Stat: Caractéristique
Stats: Caractéristiques
Tier: Niveau
Tiers: Niveaux
Situation: Situation
Inventory: Inventaire
Item: Objet
Items: Objets
Tables: Tables
Scenes: Scènes
Lists: Listes
Rulings: Arbitrages
Chapters: Chapitres
Example: Exemple
You add {things}: Vous ajoutez {things}
"{number} for {thing}": "{number} pour {thing}"
That is {outcome}: Cela donne {outcome}
You choose {option}: Vous choisissez {option}
Notes: Notes
"{title}, continued": "{title} (suite)"
Version {version}: Version {version}
"{game}, version {version}": "{game}, version {version}"
handouts: aides de jeu
changes: changements
print on both sides, flipping on the short edge: imprimer en recto verso, retourner sur le bord court

# Callouts that have no title of their own
Note: Note
Info: Info
Tip: Conseil
Hint: Astuce
Help: Aide
Question: Question
Summary: Résumé
Abstract: En bref
Important: Important
Attention: Attention
Caution: Prudence
Warning: Avertissement
Danger: Danger
Success: Réussite
Failure: Échec
Todo: À faire

# Moves and tables
Roll: Jet
Modifier: Modificateur
Needs: Requiert
Cost: Coût
Then: Ensuite
Only for: Réservé à
Choose from: Au choix
Key: Légende
usually {number}: "{number} par défaut"
"After the roll: {deed}.": "Après le jet : {deed}."
roll again: relancez
roll each {faces} again: relancez chaque {faces}
move the band by {number}: décalez le résultat de {number}
"{deed}, only on {bands}": "{deed}, seulement sur {bands}"
"{deed}, as often as you like": "{deed}, à volonté"
"{stat} becomes {value}": "{stat} passe à {value}"
lose all in {place}: perdez tout ({place})
"mark a use: {items}": "cochez un usage : {items}"
"repair: {items}": "réparez : {items}"
"give up one: {items}": "abandonnez un objet : {items}"
"move one to {place}: {items}": "déplacez un objet vers {place} : {items}"
"{item} goes in {place}": "{item} va dans {place}"
gain {item}: gagnez {item}
"{table} is shuffled": "{table} : on mélange"
Roll on {table}: Lancez sur {table}
Draw from {table}: Piochez dans {table}
Roll twice on {table}: Lancez deux fois sur {table}
Roll {number} times on {table}: Lancez {number} fois sur {table}
Roll again on this table, ignoring this row: Relancez sur cette table en ignorant ce résultat
Roll twice on this table, ignoring this row: Lancez deux fois sur cette table en ignorant ce résultat
Roll {number} times on this table, ignoring this row: Lancez {number} fois sur cette table en ignorant ce résultat
"{roll}, taking every row": "{roll}, en prenant toutes les lignes"
"{title}: {die}": "{title} : {die}"
"{title}: {die}, then {next}": "{title} : {die}, puis {next}"

# Dice and formulas, in words
"{dice} sorted": "{dice} trié"
"{dice} reroll {faces}": "{dice}, relancez les {faces}"
"{dice} keep highest {number}": "{dice}, gardez-en {number} (les plus hauts)"
"{dice} keep lowest {number}": "{dice}, gardez-en {number} (les plus bas)"
"{dice}, counting each {faces}": "{dice}, en comptant chaque {faces}"
as many {die} as {number}: autant de {die} que {number}
"{total}; add nothing to a natural {faces}": "{total} ; n’ajoutez rien à un {faces} naturel"
"{die}, moved along {sizes} by {steps}": "{die}, décalé de {steps} dans {sizes}"
"{die}, made smaller by {steps}": "{die}, taille réduite de {steps}"
"{die}, made larger by {steps}": "{die}, taille accrue de {steps}"
if {test}: si {test}
"{first} if {test}": "{first} si {test}"
"{first} if {test}, otherwise {second}": "{first} si {test}, sinon {second}"
not {test}: non {test}
"{a} is {b}": "{a} est {b}"
"{a} is not {b}": "{a} n’est pas {b}"
"{a} is below {b}": "{a} vaut moins que {b}"
"{a} is at most {b}": "{a} vaut au plus {b}"
"{a} is above {b}": "{a} dépasse {b}"
"{a} is at least {b}": "{a} vaut au moins {b}"
at least {number}: au moins {number}
at most {number}: au plus {number}
you: votre personnage
"{owner}’s {thing}": "{thing} de {owner}"
the highest of {things}: le plus haut parmi {things}
the lowest of {things}: le plus bas parmi {things}
the sum of {things}: la somme de {things}
the number of {things}: le nombre de {things}
the {face}s in {things}: le nombre de {face} dans {things}
the number of {things} showing {faces}: le nombre de {things} montrant {faces}
the remainder of {number}: le reste de {number}
"{number} (rounded)": "{number} (arrondi)"
"{number} (rounded down)": "{number} (arrondi à l’inférieur)"
"{number} (rounded up)": "{number} (arrondi au supérieur)"
"{number} (without its sign)": "{number} (sans son signe)"
what you carry: ce que vous portez
"{thing} in {place}": "{thing} dans {place}"
one of {items}: un objet parmi {items}
"{items} (spent)": "{items} (hors d’usage)"
"{items} (not spent)": "{items} (en état)"

# Characters, gear and sheets
Name: Nom
About: Description
Starts at: Départ
Starts at {value}: "Départ : {value}"
Starts with: Commence avec
By {stat}: Selon {stat}
Can be: Valeurs
Current: Actuel
Max: Max
max: max
use: usage
Status: État
Place: Rangement
Slot: Rangement
Slots: Cases
Any: Illimité
Uses: Usages
Tags: Mots-clés
Other gear: Autre équipement
"Slots for a new character: {number}.": "Cases à la création : {number}."

# Playtests
Questions for playtesters: Questions aux testeurs
The rules leave these open, so each answer is only a ruling for this edition. Does it hold up at your table?: "Les règles laissent ces points ouverts : chaque réponse ne vaut que pour cette édition. Tient-elle à votre table ?"
Playtest feedback: Retours de partie test
Your name: Votre nom
Date: Date
What was the best moment?: Quel a été le meilleur moment ?
Where did you have to stop and ask?: Où avez-vous dû vous arrêter pour demander ?
What would you change first?: Que changeriez-vous en premier ?
Open rulings: Points à trancher
Keep: Garder
Change: Changer

# What changed
What changed: Ce qui a changé
Since version {version}.: Depuis la version {version}.
Since version {version}, no rule has changed.: Depuis la version {version}, aucune règle n’a changé.
Since you last played.: Depuis votre dernière partie.
Since you last played, no rule has changed.: Depuis votre dernière partie, aucune règle n’a changé.
"New and changed cards: {cards}.": "Cartes nouvelles ou modifiées : {cards}."
"{some} and {number} more": "{some} et {number} de plus"
The game: Le jeu
Title: Titre
Tagline: Accroche
Author: Auteur
Credits: Crédits
Licence: Licence
Order: Ordre
new: nouveauté
removed: n’existe plus
not set: sans valeur
it was called {name}: s’appelait {name}
the order is now {names}: l’ordre est désormais {names}
"{what} is new: {after}": "ajout de {what} : {after}"
"{what} is gone": "{what} disparaît"
"{what} was {before}, and is now {after}": "{what} était {before} et devient {after}"
"{before} is now {after}": "{before} devient {after}"
now says {words}: dit désormais {words}
its text is gone: son texte disparaît
"further edits: {number}": "autres retouches : {number}"
its fine points have changed: des détails ont changé
new band {band}, {words}: nouveau résultat {band}, {words}
the {band} band is gone: le résultat {band} disparaît
"{band} now comes up when {test}": "{band} sort désormais si {test}"
no other does: aucun autre ne sort
"the bands are now tried in this order: {names}": "les résultats se vérifient désormais dans cet ordre : {names}"
new row {row}, {words}: nouvelle ligne {row}, {words}
"{words} moves from {before} to {after}": "{words} passe de {before} à {after}"
in {table}, {change}: dans {table}, {change}
"{dice}, rows: {number}": "{dice}, lignes : {number}"
"{number} slots": "cases : {number}"
the minimum: le minimum
the maximum: le maximum
the start: la valeur de départ
the name: le nom
the size: la taille
the die: le dé
the formula: la formule
the modifier: le modificateur
the prerequisite: le prérequis
the number of slots: le nombre de cases
the number of uses: le nombre d’usages
the list of slots: la liste des cases
the list of tags: la liste des mots-clés
the list of moves: la liste des actions
the list of moves left: la liste des actions encore permises
the list of headings: la liste des en-têtes
where it goes: son rangement
where it strikes: sa localisation
ending {condition}: finir {condition}
at {level}: à {level}
for a {kind}: pour {kind}
with {item}: avec {item}
"{stat} lasts {number} rolls of {move} on average": "{stat} : en moyenne {number} jets de {move} avant épuisement"
it was {number}: contre {number} avant

# Odds
Designer’s odds: Probabilités
Chances for a new character, worked out from the same rules that these pages print. They are exact, unless marked as sampled.: Chances pour un nouveau personnage, calculées d’après les règles imprimées dans ces pages. Elles sont exactes, sauf mention d’une simulation.
The chance of each band in percent.: Chances de chaque résultat, en pourcentage.
The chance of each band in percent, by {axis}.: Chances de chaque résultat, en pourcentage, selon {axis}.
The chance of having some left after so many rolls, taking the first option of each choice. The key gives the mean number of rolls.: Chances qu’il en reste après tant de jets, en prenant la première option de chaque choix. La légende donne le nombre moyen de jets.
"{move}, and others like it": "{move} et actions semblables"
"{move}: how long {stat} lasts": "{move} : durée de {stat}"
Findings: Constats
"A further {setting} can raise the chance of losing {stat}: {cases}.": "Augmenter {setting} peut accroître le risque de perdre en {stat} : {cases}."
"{before} to {after} at {stat} {level}": de {before} à {after} avec {stat} {level}
going from {before} to {after}: en passant de {before} à {after}
The {band} band cannot be reached at {setting} {values}.: Le résultat {band} est hors d’atteinte avec {setting} {values}.
The {band} band never comes up for a new character.: Le résultat {band} ne sort jamais pour un nouveau personnage.
"{tiers} take {numbers} rolls on average to run {stat} down to {low}, taking the first option of each choice.": "{tiers} : il faut en moyenne {numbers} jets pour réduire {stat} à {low}, en prenant la première option de chaque choix."
"The tiers last almost equally long: {how}": Les niveaux durent presque autant. {how}
Not reviewed. {why}: Pas d’analyse. {why}
It is too large to work out exactly.: Le calcul exact serait trop long.
Unused: Inutilisé
Nothing uses the effect {name}.: Rien n’utilise l’effet {name}.
Nothing uses the condition {name}.: Rien n’utilise l’état {name}.
Nothing uses the term {name}.: Rien n’utilise le terme {name}.
Nothing uses the table {name}.: Rien n’utilise la table {name}.

# Scenes
Rounds: Tours
Round {number}: Tour {number}
Still in: Encore en lice
Nobody left: Plus personne
Undecided: Sans vainqueur
Never ends: Sans fin
Gear lost or broken: Équipement perdu ou cassé
Sampled, to within a point.: Estimé par simulation, à un point près.
It cannot be played to an end.: Impossible de jouer jusqu’au bout.
"It meets its aim of {aims}: {odds}.": "Objectif atteint ({aims}) : {odds}."
"It misses its aim of {aims}: {odds}.": "Objectif manqué ({aims}) : {odds}."
No single change to a member would meet it.: Aucun changement isolé sur un participant n’y suffirait.
Changing {what} from {before} to {after} would give {odds}.: Passer {what} de {before} à {after} donnerait {odds}.
"{one} against {other}": "{one} contre {other}"
"{who} is out": "{who} est hors jeu"
Nobody is left.: Il ne reste personne.
"Time is up. Still in: {who}.": "Le temps est écoulé. Encore en lice : {who}."
"It goes to {side}. Still in: {who}.": "Victoire : {side}. Encore en lice : {who}."

# The log of a roll
"{dice} shows {faces}": "{dice} donne {faces}"
No dice: Aucun dé
"{total} is {band}: {text}": "{total}, soit {band} : {text}"
"{sum}, so {band}: {text}": "{sum}, soit {band} : {text}"
It comes to {band}.: "Résultat : {band}."
Keep the roll: Garder le jet
"Rolled again ({name}): {faces}": "Relance ({name}) : {faces}"
"{table} ({dice}): row {row}": "{table} ({dice}) : ligne {row}"
"{table}: card {row}": "{table} : carte {row}"
"{stat} goes from {before} to {after}": "{stat} passe de {before} à {after}"
"{stat} is now {after}": "{stat} passe à {after}"
Now {condition}: Désormais {condition}
No longer {condition}: N’est plus {condition}
The other: L’autre
"{item} ({marked} of {uses} marked)": "{item} (usages cochés : {marked} sur {uses})"
"{item}: {marked} of {uses} marked": "{item}, usages cochés : {marked} sur {uses}"
"{item}: {marked} of {uses} marked, and it is spent": "{item}, usages cochés : {marked} sur {uses}, hors d’usage"
"{item} is as good as new": "{item} : remise à neuf"
"{item} is gone": "{item} disparaît"
Which {thing}?: Que choisir ({thing}) ?
Mark a use of which item?: Cocher un usage de quel objet ?
Give up which item?: Abandonner quel objet ?
Move which item?: Déplacer quel objet ?
There is no room in {place} for {item}.: Plus de place dans {place} pour {item}.
"{move} cannot be made now. It needs: {what}.": "{move} est impossible pour l’instant. Il faut : {what}."
"{move} cannot be made now. It costs: {what}.": "{move} est impossible pour l’instant. Coût : {what}."
"{move} is not open to a character who is {condition}.": "{move} est impossible pour un personnage {condition}."
All that is left is {moves}.: Il ne reste que {moves}.
Only {who} can make {move}.: "{move} : action réservée à {who}."
"{who} must be someone else.": "{who} doit être quelqu’un d’autre."

# Saved characters
"A new character: {stats}": "Nouveau personnage : {stats}"
Saved {files}.: "Enregistré : {files}."
"{what} is not in the rules, and is set aside until a 'was' names it.": "{what} n’est pas dans les règles, et reste de côté jusqu’à ce qu’un 'was' le désigne."
"{what} was set aside, and is back.": "{what} était de côté, et revient."
"New, with their starting values: {what}.": "Nouveautés, à leur valeur de départ : {what}."
"{stat} was {before}, and is now {after}, as the rules allow.": "{stat} passe de {before} à {after}, dans les limites des règles."
"{stat} is {now}, which is above its max of {most}.": "{stat} vaut {now}, au-delà de son maximum de {most}."
"Uses of {item}: {before} before, and {after} now.": "Usages de {item} : {before} avant, {after} désormais."
"{item} is no longer in the rules, and is kept as a plain item.": "{item} n’est plus dans les règles, et reste un objet ordinaire."
"{place} holds more than it now has room for.": "{place} contient plus que sa nouvelle capacité."

# The web edition
Skip to the text: Aller au texte
In {chapter}: Dans {chapter}
Read: Lire
Search: Chercher
Play: Jouer
Play {move}: Jouer {move}
Smaller text: Texte plus petit
Larger text: Texte plus grand
Dark: Sombre
Search the rules: Chercher dans les règles
"Found: {number}": "Résultats : {number}"
Nothing matches.: Aucun résultat.
Find by name: Chercher par nom
Type a name to see the rest.: Tapez un nom pour voir la suite.
Read the rule: Lire la règle
The rules are loading…: Chargement des règles…
"The rules could not run here: {why}": "Les règles n’ont pas pu s’exécuter ici : {why}"
The rules have changed: Les règles ont changé
This browser is not keeping your game. Save your characters to files.: Ce navigateur ne conserve pas votre partie. Enregistrez vos personnages dans des fichiers.
Who is playing: Qui joue
New character: Nouveau personnage
Character {number}: Personnage {number}
Make a character: Créer un personnage
Roll a character: Tirer un personnage
Take middling values: Prendre des valeurs moyennes
As the rules give it: Selon les règles
Open a saved character: Ouvrir un personnage enregistré
This file is too large to be a saved character.: Ce fichier est trop gros pour être un personnage enregistré.
Save to a file: Enregistrer dans un fichier
Lower {stat}: Baisser {stat}
Raise {stat}: Augmenter {stat}
"{number} of {most}": "{number} sur {most}"
"{thing}: {number} of {most}": "{thing} : {number} sur {most}"
Uses of {item}: Usages de {item}
Add: Ajouter
Add to {place}: Ajouter à {place}
Move to {place}: Déplacer vers {place}
Move or remove {item}: Déplacer ou retirer {item}
Remove: Retirer
Something else…: Autre chose…
Every row of the table that it leads to: Toutes les lignes de la table suivante
I roll my own dice: Je lance mes propres dés
What does the {die} show?: Que donne le {die} ?
A {die} cannot show that. What does it show?: Un {die} ne peut pas donner cela. Que donne-t-il ?
"So far: {faces}": "Jusqu’ici : {faces}"
The latest roll: Le dernier jet
Roll again: Relancer
Finish or cancel this roll first.: Terminez ou annulez d’abord ce jet.
Options: Options
Next: Suivant
Cancel: Annuler
Close: Fermer
Undo: Revenir
Log: Journal
Every roll will be noted here.: Chaque jet sera noté ici.
Clear the log: Effacer le journal
Clear the log? This cannot be undone.: Effacer le journal ? C’est irréversible.
Feedback: Retours
The feedback file has the whole log.: Le fichier de retours contient tout le journal.
Save a file for the designer: Enregistrer un fichier pour l’auteur
It has your answers, the log and your characters.: Il contient vos réponses, le journal et vos personnages.
