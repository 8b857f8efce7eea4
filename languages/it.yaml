# Italian. Model-written, and not yet read by a native speaker.
# Each phrase stands under its English. en.yaml has notes on those that are unclear alone.

# Notation. These are read in a game's YAML as well as printed.
d: d
"{number} or less": "{number} o meno"
"{number} or more": "{number} o più"
"{low} to {high}": "{low} a {high}"
and: e
or: o
then: poi
nothing: niente
otherwise: altrimenti
"yes": sì
"no": "no"
Become {condition}: Diventi {condition}
Clear {condition}: Rimuovi {condition}
Gain {number} {stat}: Ottieni {number} {stat}
Lose {number} {stat}: Perdi {number} {stat}
Spend {number} {stat}: Spendi {number} {stat}
Choose {number}: Scegli {number}
one: uno
two: due
three: tre
weights: pesi
deck: mazzo
cards: carte
A: A
J: J
Q: Q
K: K
Joker: Jolly
spades: picche
hearts: cuori
diamonds: quadri
clubs: fiori

# Punctuation and order
abcdefghijklmnopqrstuvwxyz: abcdefghijklmnopqrstuvwxyz
"“{words}”": "«{words}»"
"{whole}.{fraction}": "{whole},{fraction}"
"{number}%": "{number}%"
"{field}: {value}": "{field}: {value}"
"{first}; {second}": "{first}; {second}"
p.{page}: p.{page}

# Headings
Contents: Sommario
Index: Indice analitico
Glossary: Glossario
Rules: Regole
Reference: Riepilogo
Rules reference: Riepilogo delle regole
Moves: Mosse
Effects: Effetti
Conditions: Condizioni
Character: Personaggio
Characters: Personaggi
Stat: Caratteristica
Stats: Caratteristiche
Tier: Livello
Tiers: Livelli
Situation: Situazione
Inventory: Inventario
Item: Oggetto
Items: Oggetti
Tables: Tabelle
Scenes: Scene
Lists: Elenchi
Rulings: Decisioni sulle regole
Chapters: Capitoli
Example: Esempio
You add {things}: Aggiungi {things}
"{number} for {thing}": "{number} per {thing}"
That is {outcome}: L’esito è {outcome}
You choose {option}: Scegli {option}
Notes: Note
"{title}, continued": "{title} (segue)"
Version {version}: Versione {version}
"{game}, version {version}": "{game}, versione {version}"
handouts: schede
changes: modifiche
print on both sides, flipping on the short edge: stampare fronte-retro, girando sul lato corto

# Callouts that have no title of their own
Note: Nota
Info: Info
Tip: Consiglio
Hint: Suggerimento
Help: Aiuto
Question: Domanda
Summary: Riassunto
Abstract: In breve
Important: Importante
Attention: Attenzione
Caution: Cautela
Warning: Avvertenza
Danger: Pericolo
Success: Successo
Failure: Fallimento
Todo: Da fare

# Moves and tables
Roll: Tiro
Modifier: Modificatore
Needs: Richiede
Cost: Costo
Then: Poi
Only for: Solo per
Choose from: A scelta
Key: Legenda
usually {number}: di solito {number}
"After the roll: {deed}.": "Dopo il tiro: {deed}."
roll again: tira di nuovo
roll each {faces} again: ritira ogni {faces}
move the band by {number}: sposta l’esito di {number}
"{deed}, only on {bands}": "{deed}, solo con {bands}"
"{deed}, as often as you like": "{deed}, quante volte vuoi"
"{stat} becomes {value}": "{stat} diventa {value}"
lose all in {place}: perdi tutto ({place})
"mark a use: {items}": "segna un uso: {items}"
"repair: {items}": "ripara: {items}"
"give up one: {items}": "rinuncia a un oggetto: {items}"
"move one to {place}: {items}": "sposta un oggetto in {place}: {items}"
"{item} goes in {place}": "{item} va in {place}"
gain {item}: ottieni {item}
"{table} is shuffled": "{table}: si rimescola"
Roll on {table}: Tira su {table}
Draw from {table}: Pesca da {table}
Roll twice on {table}: Tira due volte su {table}
Roll {number} times on {table}: Tira {number} volte su {table}
Roll again on this table, ignoring this row: Tira di nuovo su questa tabella, ignorando questo risultato
Roll twice on this table, ignoring this row: Tira due volte su questa tabella, ignorando questo risultato
Roll {number} times on this table, ignoring this row: Tira {number} volte su questa tabella, ignorando questo risultato
"{roll}, taking every row": "{roll}, prendendo tutte le righe"
"{title}: {die}": "{title}: {die}"
"{title}: {die}, then {next}": "{title}: {die}, poi {next}"

# Dice and formulas, in words
"{dice} sorted": "{dice} ordinato"
"{dice} reroll {faces}": "{dice}, ritira ogni {faces}"
"{dice} keep highest {number}": "{dice}, tienine {number} (i più alti)"
"{dice} keep lowest {number}": "{dice}, tienine {number} (i più bassi)"
"{dice}, counting each {faces}": "{dice}, contando ogni {faces}"
as many {die} as {number}: tanti {die} quanto {number}
"{total}; add nothing to a natural {faces}": "{total}; non aggiungere nulla a un {faces} naturale"
"{die}, moved along {sizes} by {steps}": "{die}, spostato di {steps} lungo {sizes}"
"{die}, made smaller by {steps}": "{die}, ridotto di {steps}"
"{die}, made larger by {steps}": "{die}, aumentato di {steps}"
if {test}: se {test}
"{first} if {test}": "{first} se {test}"
"{first} if {test}, otherwise {second}": "{first} se {test}, altrimenti {second}"
not {test}: non {test}
"{a} is {b}": "{a} è {b}"
"{a} is not {b}": "{a} non è {b}"
"{a} is below {b}": "{a} è minore di {b}"
"{a} is at most {b}": "{a} è al massimo {b}"
"{a} is above {b}": "{a} è maggiore di {b}"
"{a} is at least {b}": "{a} è almeno {b}"
at least {number}: almeno {number}
at most {number}: al massimo {number}
you: questo personaggio
"{owner}’s {thing}": "{thing} di {owner}"
the highest of {things}: il più alto tra {things}
the lowest of {things}: il più basso tra {things}
the sum of {things}: la somma di {things}
the number of {things}: il numero di {things}
the {face}s in {things}: il numero di {face} in {things}
the number of {things} showing {faces}: il numero di {things} con {faces}
the remainder of {number}: il resto di {number}
"{number} (rounded)": "{number} (arrotondato)"
"{number} (rounded down)": "{number} (per difetto)"
"{number} (rounded up)": "{number} (per eccesso)"
"{number} (without its sign)": "{number} (senza segno)"
what you carry: ciò che porti
"{thing} in {place}": "{thing} in {place}"
one of {items}: un oggetto tra {items}
"{items} (spent)": "{items} (senza usi)"
"{items} (not spent)": "{items} (con usi)"

# Characters, gear and sheets
Name: Nome
About: Descrizione
Starts at: Iniziale
Starts at {value}: Parte da {value}
Starts with: Inizia con
By {stat}: Secondo {stat}
Can be: Valori
Current: Attuale
Max: Max
max: massimo
use: uso
Status: Stato
Place: Posto
Slot: Posto
Slots: Spazi
Any: Illimitati
Uses: Usi
Tags: Etichette
Other gear: Altro equipaggiamento
"Slots for a new character: {number}.": "Spazi iniziali: {number}."

# Playtests
Questions for playtesters: Domande per i playtester
The rules leave these open, so each answer is only a ruling for this edition. Does it hold up at your table?: Le regole lasciano aperti questi punti, quindi ogni risposta vale solo per questa edizione. Regge al tuo tavolo?
Playtest feedback: Commenti sul playtest
Your name: Il tuo nome
Date: Data
What was the best moment?: Qual è stato il momento migliore?
Where did you have to stop and ask?: Dove è servito fermarsi a chiedere?
What would you change first?: Cosa cambieresti per prima cosa?
Open rulings: Questioni aperte
Keep: Tenere
Change: Cambiare

# What changed
What changed: Cosa è cambiato
Since version {version}.: Dalla versione {version}.
Since version {version}, no rule has changed.: Dalla versione {version} non è cambiata nessuna regola.
Since you last played.: Dall’ultima partita.
Since you last played, no rule has changed.: Dall’ultima partita non è cambiata nessuna regola.
"New and changed cards: {cards}.": "Carte nuove o modificate: {cards}."
"{some} and {number} more": "{some} e {number} in più"
The game: Il gioco
Title: Titolo
Tagline: Sottotitolo
Author: Autore
Credits: Riconoscimenti
Licence: Licenza
Order: Ordine
new: novità
removed: non c’è più
not set: senza valore
it was called {name}: si chiamava {name}
the order is now {names}: l’ordine ora è {names}
"{what} is new: {after}": "si aggiunge {what}: {after}"
"{what} is gone": "{what} non c’è più"
"{what} was {before}, and is now {after}": "{what} era {before} e ora è {after}"
"{before} is now {after}": "{before} ora è {after}"
now says {words}: ora dice {words}
its text is gone: il testo non c’è più
"further edits: {number}": "altre modifiche: {number}"
its fine points have changed: sono cambiati alcuni dettagli
new band {band}, {words}: nuovo esito {band}, {words}
the {band} band is gone: l’esito {band} non c’è più
"{band} now comes up when {test}": "{band} ora esce se {test}"
no other does: non ne esce un altro
"the bands are now tried in this order: {names}": "gli esiti ora si controllano in quest’ordine: {names}"
new row {row}, {words}: nuova riga {row}, {words}
"{words} moves from {before} to {after}": "{words} passa da {before} a {after}"
in {table}, {change}: in {table}, {change}
"{dice}, rows: {number}": "{dice}, righe: {number}"
"{number} slots": "spazi: {number}"
the minimum: il minimo
the maximum: il massimo
the start: il valore iniziale
the name: il nome
the size: l’ingombro
the die: il dado
the formula: la formula
the modifier: il modificatore
the prerequisite: il requisito
the number of slots: il numero di spazi
the number of uses: il numero di usi
the list of slots: l’elenco degli spazi
the list of tags: l’elenco delle etichette
the list of moves: l’elenco delle mosse
the list of moves left: l’elenco delle mosse ancora permesse
the list of headings: l’elenco delle intestazioni
where it goes: il suo posto
where it strikes: la locazione
ending {condition}: finire {condition}
at {level}: con {level}
for a {kind}: per {kind}
with {item}: con {item}
"{stat} lasts {number} rolls of {move} on average": "{stat} dura in media {number} tiri di {move}"
it was {number}: prima {number}

# Odds
Designer’s odds: Probabilità
Chances for a new character, worked out from the same rules that these pages print. They are exact, unless marked as sampled.: Probabilità per un nuovo personaggio, calcolate dalle regole di queste pagine. Sono esatte, salvo dove è indicata una simulazione.
The chance of each band in percent.: Probabilità di ogni esito, in percentuale.
The chance of each band in percent, by {axis}.: Probabilità di ogni esito, in percentuale, secondo {axis}.
The chance of having some left after so many rolls, taking the first option of each choice. The key gives the mean number of rolls.: Probabilità che ne resti dopo un certo numero di tiri, scegliendo sempre la prima opzione. La legenda dà il numero medio di tiri.
"{move}, and others like it": "{move} e simili"
"{move}: how long {stat} lasts": "{move}: quanto dura {stat}"
Findings: Osservazioni
"A further {setting} can raise the chance of losing {stat}: {cases}.": "Aumentare {setting} può alzare il rischio di perdere {stat}: {cases}."
"{before} to {after} at {stat} {level}": da {before} a {after} con {stat} {level}
going from {before} to {after}: passando da {before} a {after}
The {band} band cannot be reached at {setting} {values}.: L’esito {band} è irraggiungibile con {setting} {values}.
The {band} band never comes up for a new character.: L’esito {band} non esce mai per un nuovo personaggio.
"{tiers} take {numbers} rolls on average to run {stat} down to {low}, taking the first option of each choice.": "{tiers}: servono in media {numbers} tiri per ridurre {stat} a {low}, scegliendo sempre la prima opzione."
"The tiers last almost equally long: {how}": I livelli durano quasi uguale. {how}
Not reviewed. {why}: Nessuna analisi. {why}
It is too large to work out exactly.: Il calcolo esatto sarebbe troppo lungo.
Unused: Inutilizzato
Nothing uses the effect {name}.: Niente usa l’effetto {name}.
Nothing uses the condition {name}.: Niente usa la condizione {name}.
Nothing uses the term {name}.: Niente usa il termine {name}.
Nothing uses the table {name}.: Niente usa la tabella {name}.

# Scenes
Rounds: Turni
Round {number}: Turno {number}
Still in: Ancora in gioco
Nobody left: Nessuno rimasto
Undecided: Senza vincitore
Never ends: Senza fine
Gear lost or broken: Oggetti persi o rotti
Sampled, to within a point.: Stimato per simulazione, entro un punto.
It cannot be played to an end.: Non si può giocare fino alla fine.
"It meets its aim of {aims}: {odds}.": "Obiettivo raggiunto ({aims}): {odds}."
"It misses its aim of {aims}: {odds}.": "Obiettivo mancato ({aims}): {odds}."
No single change to a member would meet it.: Nessuna singola modifica a un partecipante basterebbe.
Changing {what} from {before} to {after} would give {odds}.: Portare {what} da {before} a {after} darebbe {odds}.
"{one} against {other}": "{one} contro {other}"
"{who} is out": "{who} è fuori gioco"
Nobody is left.: Non resta nessuno.
"Time is up. Still in: {who}.": "Tempo scaduto. Ancora in gioco: {who}."
"It goes to {side}. Still in: {who}.": "Vittoria: {side}. Ancora in gioco: {who}."

# The log of a roll
"{dice} shows {faces}": "{dice} dà {faces}"
No dice: Nessun dado
"{total} is {band}: {text}": "{total} è {band}: {text}"
"{sum}, so {band}: {text}": "{sum}, quindi {band}: {text}"
It comes to {band}.: "Esito: {band}."
Keep the roll: Tieni il tiro
"Rolled again ({name}): {faces}": "Nuovo tiro ({name}): {faces}"
"{table} ({dice}): row {row}": "{table} ({dice}): riga {row}"
"{table}: card {row}": "{table}: carta {row}"
"{stat} goes from {before} to {after}": "{stat} passa da {before} a {after}"
"{stat} is now {after}": "{stat} ora è {after}"
Now {condition}: Ora {condition}
No longer {condition}: Non più {condition}
The other: L’altro
"{item} ({marked} of {uses} marked)": "{item} (usi segnati: {marked} su {uses})"
"{item}: {marked} of {uses} marked": "{item}, usi segnati: {marked} su {uses}"
"{item}: {marked} of {uses} marked, and it is spent": "{item}, usi segnati: {marked} su {uses}; si esaurisce"
"{item} is as good as new": "{item} recupera tutti gli usi"
"{item} is gone": "{item} non c’è più"
Which {thing}?: Quale {thing}?
Mark a use of which item?: Di quale oggetto segni un uso?
Give up which item?: A quale oggetto rinunci?
Move which item?: Quale oggetto sposti?
There is no room in {place} for {item}.: Non c’è spazio in {place} per {item}.
"{move} cannot be made now. It needs: {what}.": "Ora non si può usare {move}. Richiede: {what}."
"{move} cannot be made now. It costs: {what}.": "Ora non si può usare {move}. Costo: {what}."
"{move} is not open to a character who is {condition}.": Un personaggio {condition} non può usare {move}.
All that is left is {moves}.: Resta solo {moves}.
Only {who} can make {move}.: Solo {who} può usare {move}.
"{who} must be someone else.": "{who} deve essere qualcun altro."

# Saved characters
"A new character: {stats}": "Nuovo personaggio: {stats}"
Saved {files}.: "Salvato: {files}."
"{what} is not in the rules, and is set aside until a 'was' names it.": "{what} non è nelle regole e resta da parte finché un 'was' non lo nomina."
"{what} was set aside, and is back.": "{what} era da parte e ora ritorna."
"New, with their starting values: {what}.": "Novità, con il valore iniziale: {what}."
"{stat} was {before}, and is now {after}, as the rules allow.": "{stat} passa da {before} a {after}, nei limiti delle regole."
"{stat} is {now}, which is above its max of {most}.": "{stat} è {now}, oltre il massimo di {most}."
"Uses of {item}: {before} before, and {after} now.": "Usi di {item}: prima {before}, ora {after}."
"{item} is no longer in the rules, and is kept as a plain item.": "{item} non è più nelle regole e resta un oggetto comune."
"{place} holds more than it now has room for.": "{place} contiene più di quanto ora ci stia."

# The web edition
Skip to the text: Vai al testo
In {chapter}: In {chapter}
Read: Leggi
Search: Cerca
Play: Gioca
Play {move}: Gioca {move}
Smaller text: Testo più piccolo
Larger text: Testo più grande
Dark: Scuro
Search the rules: Cerca nelle regole
"Found: {number}": "Risultati: {number}"
Nothing matches.: Nessun risultato.
Find by name: Cerca per nome
Type a name to see the rest.: Scrivi un nome per vedere il resto.
Read the rule: Leggi la regola
The rules are loading…: Caricamento delle regole…
"The rules could not run here: {why}": "Impossibile eseguire qui le regole: {why}"
The rules have changed: Le regole sono cambiate
This browser is not keeping your game. Save your characters to files.: Questo browser non conserva la partita. Salva i personaggi su file.
Who is playing: Chi gioca
New character: Nuovo personaggio
Character {number}: Personaggio {number}
Make a character: Crea un personaggio
Roll a character: Tira un personaggio
Take middling values: Usa valori medi
As the rules give it: Come da regole
Open a saved character: Apri un personaggio salvato
This file is too large to be a saved character.: Questo file è troppo grande per essere un personaggio salvato.
Save to a file: Salva su file
Lower {stat}: Riduci {stat}
Raise {stat}: Aumenta {stat}
"{number} of {most}": "{number} su {most}"
"{thing}: {number} of {most}": "{thing}: {number} su {most}"
Uses of {item}: Usi di {item}
Add: Aggiungi
Add to {place}: Aggiungi a {place}
Move to {place}: Sposta in {place}
Move or remove {item}: Sposta o rimuovi {item}
Remove: Rimuovi
Something else…: Altro…
Every row of the table that it leads to: Tutte le righe della tabella a cui porta
I roll my own dice: Tiro i miei dadi
What does the {die} show?: Cosa è uscito sul {die}?
A {die} cannot show that. What does it show?: Su un {die} non può uscire. Cosa è uscito?
"So far: {faces}": "Finora: {faces}"
The latest roll: L’ultimo tiro
Roll again: Tira di nuovo
Finish or cancel this roll first.: Prima concludi o annulla questo tiro.
Options: Opzioni
Next: Avanti
Cancel: Annulla
Close: Chiudi
Undo: Indietro
Log: Registro
Every roll will be noted here.: Ogni tiro sarà annotato qui.
Clear the log: Svuota il registro
Clear the log? This cannot be undone.: Svuotare il registro? Non si può annullare.
Feedback: Commenti
The feedback file has the whole log.: Il file dei commenti contiene tutto il registro.
Save a file for the designer: Salva un file per l’autore
It has your answers, the log and your characters.: Contiene le tue risposte, il registro e i tuoi personaggi.
