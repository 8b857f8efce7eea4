# Spanish. Model-written, and not yet read by a native speaker.
# Each phrase stands under its English. en.yaml has notes on those that are unclear alone.

# Notation. These are read in a game's YAML as well as printed.
d: d
"{number} or less": "{number} o menos"
"{number} or more": "{number} o más"
"{low} to {high}": "{low} a {high}"
and: y
or: o
then: luego
nothing: nada
otherwise: si no
"yes": sí
"no": "no"
Become {condition}: Quedas {condition}
Clear {condition}: Elimina {condition}
Gain {number} {stat}: Gana {number} {stat}
Lose {number} {stat}: Pierde {number} {stat}
Spend {number} {stat}: Gasta {number} {stat}
Choose {number}: Elige {number}
one: uno
two: dos
three: tres
weights: pesos
deck: mazo
cards: cartas
A: A
J: J
Q: Q
K: K
Joker: Comodín
spades: picas
hearts: corazones
diamonds: diamantes
clubs: tréboles

# Punctuation and order
abcdefghijklmnopqrstuvwxyz: abcdefghijklmnñopqrstuvwxyz
"“{words}”": "«{words}»"
"{whole}.{fraction}": "{whole},{fraction}"
"{number}%": "{number} %"
"{field}: {value}": "{field}: {value}"
"{first}; {second}": "{first}; {second}"
p.{page}: p.{page}

# Headings
Contents: Contenido
Index: Índice alfabético
Glossary: Glosario
Rules: Reglas
Reference: Referencia
Rules reference: Resumen de reglas
Moves: Movimientos
Effects: Efectos
Conditions: Estados
Character: Personaje
Characters: Personajes
Stat: Atributo
Stats: Atributos
Tier: Nivel
Tiers: Niveles
Situation: Situación
Inventory: Inventario
Item: Objeto
Items: Objetos
Tables: Tablas
Scenes: Escenas
Lists: Listas
Rulings: Decisiones de reglas
Chapters: Capítulos
Example: Ejemplo
You add {things}: Sumas {things}
"{number} for {thing}": "{number} por {thing}"
That is {outcome}: Eso da {outcome}
You choose {option}: Eliges {option}
Notes: Notas
"{title}, continued": "{title} (cont.)"
Version {version}: Versión {version}
"{game}, version {version}": "{game}, versión {version}"
handouts: ayudas de juego
changes: cambios
print on both sides, flipping on the short edge: imprimir a doble cara, girando por el borde corto

# Callouts that have no title of their own
Note: Nota
Info: Información
Tip: Consejo
Hint: Pista
Help: Ayuda
Question: Pregunta
Summary: Resumen
Abstract: En breve
Important: Importante
Attention: Atención
Caution: Cuidado
Warning: Advertencia
Danger: Peligro
Success: Éxito
Failure: Fallo
Todo: Pendiente

# Moves and tables
Roll: Tirada
Modifier: Modificador
Needs: Requiere
Cost: Coste
Then: Después
Only for: Solo para
Choose from: A elegir
Key: Leyenda
usually {number}: normalmente {number}
"After the roll: {deed}.": "Tras la tirada: {deed}."
roll again: repite la tirada
roll each {faces} again: repite cada {faces}
move the band by {number}: desplaza el resultado en {number}
"{deed}, only on {bands}": "{deed}, solo con {bands}"
"{deed}, as often as you like": "{deed}, tantas veces como quieras"
"{stat} becomes {value}": "{stat} pasa a {value}"
lose all in {place}: pierde todo ({place})
"mark a use: {items}": "marca un uso: {items}"
"repair: {items}": "repara: {items}"
"give up one: {items}": "renuncia a un objeto: {items}"
"move one to {place}: {items}": "pasa un objeto a {place}: {items}"
"{item} goes in {place}": "{item} va a {place}"
gain {item}: gana {item}
"{table} is shuffled": "{table}: se baraja"
Roll on {table}: Tira en {table}
Draw from {table}: Roba de {table}
Roll twice on {table}: Tira dos veces en {table}
Roll {number} times on {table}: Tira {number} veces en {table}
Roll again on this table, ignoring this row: Tira de nuevo en esta tabla, ignorando este resultado
Roll twice on this table, ignoring this row: Tira dos veces en esta tabla, ignorando este resultado
Roll {number} times on this table, ignoring this row: Tira {number} veces en esta tabla, ignorando este resultado
"{roll}, taking every row": "{roll}, tomando todas las filas"
"{title}: {die}": "{title}: {die}"
"{title}: {die}, then {next}": "{title}: {die}, luego {next}"

# Dice and formulas, in words
"{dice} sorted": "{dice} ordenado"
"{dice} reroll {faces}": "{dice}, repite los {faces}"
"{dice} keep highest {number}": "{dice}, conserva {number} (los más altos)"
"{dice} keep lowest {number}": "{dice}, conserva {number} (los más bajos)"
"{dice}, counting each {faces}": "{dice}, contando cada {faces}"
as many {die} as {number}: tantos {die} como {number}
"{total}; add nothing to a natural {faces}": "{total}; no sumes nada a un {faces} natural"
"{die}, moved along {sizes} by {steps}": "{die}, desplazado {steps} en {sizes}"
"{die}, made smaller by {steps}": "{die}, reducido en {steps}"
"{die}, made larger by {steps}": "{die}, aumentado en {steps}"
if {test}: si {test}
"{first} if {test}": "{first} si {test}"
"{first} if {test}, otherwise {second}": "{first} si {test}; si no, {second}"
not {test}: no {test}
"{a} is {b}": "{a} es {b}"
"{a} is not {b}": "{a} no es {b}"
"{a} is below {b}": "{a} es menor que {b}"
"{a} is at most {b}": "{a} es como máximo {b}"
"{a} is above {b}": "{a} es mayor que {b}"
"{a} is at least {b}": "{a} es al menos {b}"
at least {number}: al menos {number}
at most {number}: como máximo {number}
you: tu personaje
"{owner}’s {thing}": "{thing} de {owner}"
the highest of {things}: el mayor entre {things}
the lowest of {things}: el menor entre {things}
the sum of {things}: la suma de {things}
the number of {things}: el número de {things}
the {face}s in {things}: la cantidad de {face} en {things}
the number of {things} showing {faces}: el número de {things} con {faces}
the remainder of {number}: el resto de {number}
"{number} (rounded)": "{number} (redondeado)"
"{number} (rounded down)": "{number} (redondeado hacia abajo)"
"{number} (rounded up)": "{number} (redondeado hacia arriba)"
"{number} (without its sign)": "{number} (sin signo)"
what you carry: lo que llevas
"{thing} in {place}": "{thing} en {place}"
one of {items}: un objeto de {items}
"{items} (spent)": "{items} (sin usos)"
"{items} (not spent)": "{items} (con usos)"

# Characters, gear and sheets
Name: Nombre
About: Descripción
Starts at: Inicial
Starts at {value}: Empieza en {value}
Starts with: Empieza con
By {stat}: Según {stat}
Can be: Valores
Current: Actual
Max: Máx.
max: máximo
use: uso
Status: Estado
Place: Lugar
Slot: Lugar
Slots: Espacios
Any: Sin límite
Uses: Usos
Tags: Etiquetas
Other gear: Otro equipo
"Slots for a new character: {number}.": "Espacios iniciales: {number}."

# Playtests
Questions for playtesters: Preguntas para la mesa de pruebas
The rules leave these open, so each answer is only a ruling for this edition. Does it hold up at your table?: Las reglas dejan estos puntos abiertos, así que cada respuesta vale solo para esta edición. ¿Funciona en tu mesa?
Playtest feedback: Opiniones de la partida de prueba
Your name: Tu nombre
Date: Fecha
What was the best moment?: "¿Cuál fue el mejor momento?"
Where did you have to stop and ask?: "¿Dónde tuviste que parar a preguntar?"
What would you change first?: "¿Qué cambiarías primero?"
Open rulings: Reglas por decidir
Keep: Mantener
Change: Cambiar

# What changed
What changed: Qué ha cambiado
Since version {version}.: Desde la versión {version}.
Since version {version}, no rule has changed.: Desde la versión {version} no ha cambiado ninguna regla.
Since you last played.: Desde tu última partida.
Since you last played, no rule has changed.: Desde tu última partida no ha cambiado ninguna regla.
"New and changed cards: {cards}.": "Cartas nuevas o modificadas: {cards}."
"{some} and {number} more": "{some} y {number} más"
The game: El juego
Title: Título
Tagline: Lema
Author: Autoría
Credits: Créditos
Licence: Licencia
Order: Orden
new: novedad
removed: ya no existe
not set: sin definir
it was called {name}: se llamaba {name}
the order is now {names}: el orden es ahora {names}
"{what} is new: {after}": "se añade {what}: {after}"
"{what} is gone": "{what} desaparece"
"{what} was {before}, and is now {after}": "{what} era {before} y ahora es {after}"
"{before} is now {after}": "{before} ahora es {after}"
now says {words}: ahora dice {words}
its text is gone: su texto desaparece
"further edits: {number}": "otros cambios: {number}"
its fine points have changed: han cambiado algunos detalles
new band {band}, {words}: nuevo resultado {band}, {words}
the {band} band is gone: el resultado {band} desaparece
"{band} now comes up when {test}": "{band} sale ahora si {test}"
no other does: no sale ningún otro
"the bands are now tried in this order: {names}": "los resultados se comprueban ahora en este orden: {names}"
new row {row}, {words}: nueva fila {row}, {words}
"{words} moves from {before} to {after}": "{words} pasa de {before} a {after}"
in {table}, {change}: en {table}, {change}
"{dice}, rows: {number}": "{dice}, filas: {number}"
"{number} slots": "espacios: {number}"
the minimum: el mínimo
the maximum: el máximo
the start: el valor inicial
the name: el nombre
the size: el tamaño
the die: el dado
the formula: la fórmula
the modifier: el modificador
the prerequisite: el requisito
the number of slots: el número de espacios
the number of uses: el número de usos
the list of slots: la lista de espacios
the list of tags: la lista de etiquetas
the list of moves: la lista de movimientos
the list of moves left: la lista de movimientos aún permitidos
the list of headings: la lista de encabezados
where it goes: su lugar
where it strikes: su localización
ending {condition}: acabar {condition}
at {level}: con {level}
for a {kind}: para {kind}
with {item}: con {item}
"{stat} lasts {number} rolls of {move} on average": "{stat} dura de media {number} tiradas de {move}"
it was {number}: antes {number}

# Odds
Designer’s odds: Probabilidades
Chances for a new character, worked out from the same rules that these pages print. They are exact, unless marked as sampled.: Probabilidades para un personaje nuevo, calculadas con las reglas de estas páginas. Son exactas, salvo que se indique una simulación.
The chance of each band in percent.: Probabilidad de cada resultado, en porcentaje.
The chance of each band in percent, by {axis}.: Probabilidad de cada resultado, en porcentaje, según {axis}.
The chance of having some left after so many rolls, taking the first option of each choice. The key gives the mean number of rolls.: Probabilidad de que quede algo tras tantas tiradas, eligiendo siempre la primera opción. La leyenda da el número medio de tiradas.
"{move}, and others like it": "{move} y similares"
"{move}: how long {stat} lasts": "{move}: cuánto dura {stat}"
Findings: Observaciones
"A further {setting} can raise the chance of losing {stat}: {cases}.": "Aumentar {setting} puede elevar el riesgo de perder {stat}: {cases}."
"{before} to {after} at {stat} {level}": de {before} a {after} con {stat} {level}
going from {before} to {after}: al pasar de {before} a {after}
The {band} band cannot be reached at {setting} {values}.: El resultado {band} es inalcanzable con {setting} {values}.
The {band} band never comes up for a new character.: El resultado {band} nunca sale con un personaje nuevo.
"{tiers} take {numbers} rolls on average to run {stat} down to {low}, taking the first option of each choice.": "{tiers}: hacen falta de media {numbers} tiradas para bajar {stat} a {low}, eligiendo siempre la primera opción."
"The tiers last almost equally long: {how}": Los niveles duran casi lo mismo. {how}
Not reviewed. {why}: Sin analizar. {why}
It is too large to work out exactly.: Es demasiado grande para un cálculo exacto.
Unused: Sin usar
Nothing uses the effect {name}.: Nada usa el efecto {name}.
Nothing uses the condition {name}.: Nada usa el estado {name}.
Nothing uses the term {name}.: Nada usa el término {name}.
Nothing uses the table {name}.: Nada usa la tabla {name}.

# Scenes
Rounds: Rondas
Round {number}: Ronda {number}
Still in: En pie
Nobody left: No queda nadie
Undecided: Sin decidir
Never ends: No termina
Gear lost or broken: Equipo perdido o roto
Sampled, to within a point.: Estimado por simulación, con un punto de margen.
It cannot be played to an end.: No se puede jugar hasta el final.
"It meets its aim of {aims}: {odds}.": "Cumple su objetivo ({aims}): {odds}."
"It misses its aim of {aims}: {odds}.": "No cumple su objetivo ({aims}): {odds}."
No single change to a member would meet it.: Ningún cambio aislado en un participante bastaría.
Changing {what} from {before} to {after} would give {odds}.: Cambiar {what} de {before} a {after} daría {odds}.
"{one} against {other}": "{one} contra {other}"
"{who} is out": "{who} queda fuera"
Nobody is left.: No queda nadie.
"Time is up. Still in: {who}.": "Se acabó el tiempo. En pie: {who}."
"It goes to {side}. Still in: {who}.": "Victoria: {side}. En pie: {who}."

# The log of a roll
"{dice} shows {faces}": "{dice} saca {faces}"
No dice: Sin dados
"{total} is {band}: {text}": "{total} es {band}: {text}"
"{sum}, so {band}: {text}": "{sum}, así que {band}: {text}"
It comes to {band}.: "Resultado: {band}."
Keep the roll: Mantener la tirada
"Rolled again ({name}): {faces}": "Nueva tirada ({name}): {faces}"
"{table} ({dice}): row {row}": "{table} ({dice}): fila {row}"
"{table}: card {row}": "{table}: carta {row}"
"{stat} goes from {before} to {after}": "{stat} pasa de {before} a {after}"
"{stat} is now {after}": "{stat} ahora es {after}"
Now {condition}: Ahora {condition}
No longer {condition}: Ya no está {condition}
The other: El otro
"{item} ({marked} of {uses} marked)": "{item} (usos marcados: {marked} de {uses})"
"{item}: {marked} of {uses} marked": "{item}, usos marcados: {marked} de {uses}"
"{item}: {marked} of {uses} marked, and it is spent": "{item}, usos marcados: {marked} de {uses}; se agota"
"{item} is as good as new": "{item} recupera todos sus usos"
"{item} is gone": "{item} se pierde"
Which {thing}?: "¿Qué {thing}?"
Mark a use of which item?: "¿De qué objeto marcas un uso?"
Give up which item?: "¿A qué objeto renuncias?"
Move which item?: "¿Qué objeto mueves?"
There is no room in {place} for {item}.: No hay sitio en {place} para {item}.
"{move} cannot be made now. It needs: {what}.": "Ahora no se puede usar {move}. Requiere: {what}."
"{move} cannot be made now. It costs: {what}.": "Ahora no se puede usar {move}. Coste: {what}."
"{move} is not open to a character who is {condition}.": Un personaje {condition} no puede usar {move}.
All that is left is {moves}.: Solo queda {moves}.
Only {who} can make {move}.: Solo {who} puede usar {move}.
"{who} must be someone else.": "{who} debe ser otro personaje."

# Saved characters
"A new character: {stats}": "Personaje nuevo: {stats}"
Saved {files}.: "Guardado: {files}."
"{what} is not in the rules, and is set aside until a 'was' names it.": "{what} no está en las reglas y queda aparte hasta que un 'was' lo nombre."
"{what} was set aside, and is back.": "{what} estaba aparte y ha vuelto."
"New, with their starting values: {what}.": "Novedades, con su valor inicial: {what}."
"{stat} was {before}, and is now {after}, as the rules allow.": "{stat} pasa de {before} a {after}, según permiten las reglas."
"{stat} is {now}, which is above its max of {most}.": "{stat} es {now}, por encima de su máximo de {most}."
"Uses of {item}: {before} before, and {after} now.": "Usos de {item}: antes {before}, ahora {after}."
"{item} is no longer in the rules, and is kept as a plain item.": "{item} ya no está en las reglas y queda como objeto corriente."
"{place} holds more than it now has room for.": "{place} contiene más de lo que ahora cabe."

# The web edition
Skip to the text: Saltar al texto
In {chapter}: En {chapter}
Read: Leer
Search: Buscar
Play: Jugar
Play {move}: Jugar {move}
Smaller text: Texto más pequeño
Larger text: Texto más grande
Dark: Oscuro
Search the rules: Buscar en las reglas
"Found: {number}": "Resultados: {number}"
Nothing matches.: No hay resultados.
Find by name: Buscar por nombre
Type a name to see the rest.: Escribe un nombre para ver el resto.
Read the rule: Leer la regla
The rules are loading…: Cargando las reglas…
"The rules could not run here: {why}": "Las reglas no han podido ejecutarse aquí: {why}"
The rules have changed: Las reglas han cambiado
This browser is not keeping your game. Save your characters to files.: Este navegador no guarda tu partida. Guarda tus personajes en archivos.
Who is playing: Quién juega
New character: Personaje nuevo
Character {number}: Personaje {number}
Make a character: Crear un personaje
Roll a character: Tirar un personaje
Take middling values: Usar valores medios
As the rules give it: Según las reglas
Open a saved character: Abrir un personaje guardado
This file is too large to be a saved character.: Este archivo es demasiado grande para ser un personaje guardado.
Save to a file: Guardar en un archivo
Lower {stat}: Bajar {stat}
Raise {stat}: Subir {stat}
"{number} of {most}": "{number} de {most}"
"{thing}: {number} of {most}": "{thing}: {number} de {most}"
Uses of {item}: Usos de {item}
Add: Añadir
Add to {place}: Añadir a {place}
Move to {place}: Mover a {place}
Move or remove {item}: Mover o quitar {item}
Remove: Quitar
Something else…: Otra cosa…
Every row of the table that it leads to: Todas las filas de la tabla a la que lleva
I roll my own dice: Tiro mis propios dados
What does the {die} show?: "¿Qué ha salido en el {die}?"
A {die} cannot show that. What does it show?: En un {die} no puede salir eso. ¿Qué ha salido?
"So far: {faces}": "Hasta ahora: {faces}"
The latest roll: La última tirada
Roll again: Tirar de nuevo
Finish or cancel this roll first.: Termina o cancela antes esta tirada.
Options: Opciones
Next: Siguiente
Cancel: Cancelar
Close: Cerrar
Undo: Deshacer
Log: Registro
Every roll will be noted here.: Aquí se anotará cada tirada.
Clear the log: Borrar el registro
Clear the log? This cannot be undone.: "¿Borrar el registro? No se puede deshacer."
Feedback: Opiniones
The feedback file has the whole log.: El archivo de opiniones contiene todo el registro.
Save a file for the designer: Guardar un archivo para quien diseña el juego
It has your answers, the log and your characters.: Contiene tus respuestas, el registro y tus personajes.
