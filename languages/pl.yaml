# Polish. Model-written, and not yet read by a native speaker.
# Each phrase stands under its English. en.yaml has notes on those that are unclear alone.

# Notation. These are read in a game's YAML as well as printed.
d: k
"{number} or less": "{number} lub mniej"
"{number} or more": "{number} lub więcej"
"{low} to {high}": "{low} do {high}"
and: i
or: lub
then: potem
nothing: nic
otherwise: inaczej
"yes": tak
"no": nie
Become {condition}: Zyskaj stan {condition}
Clear {condition}: Usuń stan {condition}
Gain {number} {stat}: Zyskaj {number} {stat}
Lose {number} {stat}: Strać {number} {stat}
Spend {number} {stat}: Wydaj {number} {stat}
Choose {number}: Wybierz {number}
one: jedno
two: dwa
three: trzy
weights: wagi
deck: talia
cards: karty
A: A
J: W
Q: D
K: K
Joker: Joker
spades: pik
hearts: kier
diamonds: karo
clubs: trefl

# Punctuation and order
abcdefghijklmnopqrstuvwxyz: aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż
"“{words}”": "„{words}”"
"{whole}.{fraction}": "{whole},{fraction}"
"{number}%": "{number}%"
"{field}: {value}": "{field}: {value}"
"{first}; {second}": "{first}; {second}"
p.{page}: s.{page}

# Headings
Contents: Spis treści
Index: Indeks
Glossary: Słowniczek
Rules: Zasady
Reference: Ściąga
Rules reference: Skrót zasad
Moves: Ruchy
Effects: Efekty
Conditions: Stany
Character: Postać
Characters: Postacie
Stat: Cecha
Stats: Cechy
Tier: Poziom
Tiers: Poziomy
Situation: Sytuacja
Inventory: Ekwipunek
Item: Przedmiot
Items: Przedmioty
Tables: Tabele
Scenes: Sceny
Lists: Listy
Rulings: Rozstrzygnięcia
Chapters: Rozdziały
Example: Przykład
You add {things}: Dodajesz {things}
"{number} for {thing}": "{number} ({thing})"
That is {outcome}: To daje {outcome}
You choose {option}: Wybierasz {option}
Notes: Notatki
"{title}, continued": "{title} (cd.)"
Version {version}: Wersja {version}
"{game}, version {version}": "{game}, wersja {version}"
handouts: pomoce do gry
changes: zmiany
print on both sides, flipping on the short edge: drukuj dwustronnie, obracając wzdłuż krótszej krawędzi

# Callouts that have no title of their own
Note: Notatka
Info: Informacja
Tip: Rada
Hint: Wskazówka
Help: Pomoc
Question: Pytanie
Summary: Podsumowanie
Abstract: W skrócie
Important: Ważne
Attention: Uwaga
Caution: Ostrożnie
Warning: Ostrzeżenie
Danger: Niebezpieczeństwo
Success: Sukces
Failure: Porażka
Todo: Do zrobienia

# Moves and tables
Roll: Rzut
Modifier: Modyfikator
Needs: Wymaga
Cost: Koszt
Then: Potem
Only for: Tylko dla
Choose from: Do wyboru
Key: Legenda
usually {number}: zwykle {number}
"After the roll: {deed}.": "Po rzucie: {deed}."
roll again: rzuć ponownie
roll each {faces} again: przerzuć każdy wynik {faces}
move the band by {number}: przesuń wynik o {number}
"{deed}, only on {bands}": "{deed}, tylko przy wyniku {bands}"
"{deed}, as often as you like": "{deed}, dowolnie wiele razy"
"{stat} becomes {value}": "{stat} zmienia się na {value}"
lose all in {place}: strać wszystko ({place})
"mark a use: {items}": "zaznacz użycie: {items}"
"repair: {items}": "napraw: {items}"
"give up one: {items}": "oddaj jeden przedmiot: {items}"
"move one to {place}: {items}": "przenieś jeden przedmiot ({place}): {items}"
"{item} goes in {place}": "{item} trafia do: {place}"
gain {item}: "otrzymujesz: {item}"
"{table} is shuffled": "{table}: tasowanie"
Roll on {table}: Rzuć w tabeli {table}
Draw from {table}: Dobierz z talii {table}
Roll twice on {table}: Rzuć dwa razy w tabeli {table}
Roll {number} times on {table}: Rzuć {number} razy w tabeli {table}
Roll again on this table, ignoring this row: Rzuć ponownie w tej tabeli, pomijając ten wynik
Roll twice on this table, ignoring this row: Rzuć dwa razy w tej tabeli, pomijając ten wynik
Roll {number} times on this table, ignoring this row: Rzuć {number} razy w tej tabeli, pomijając ten wynik
"{roll}, taking every row": "{roll}, biorąc wszystkie wiersze"
"{title}: {die}": "{title}: {die}"
"{title}: {die}, then {next}": "{title}: {die}, potem {next}"

# Dice and formulas, in words
"{dice} sorted": "{dice} rosnąco"
"{dice} reroll {faces}": "{dice}, przerzuć {faces}"
"{dice} keep highest {number}": "{dice}, zachowaj {number} z najwyższych"
"{dice} keep lowest {number}": "{dice}, zachowaj {number} z najniższych"
"{dice}, counting each {faces}": "{dice}, licz każdy wynik {faces}"
as many {die} as {number}: tyle {die}, ile wynosi {number}
"{total}; add nothing to a natural {faces}": "{total}; nic nie dodawaj do naturalnego wyniku {faces}"
"{die}, moved along {sizes} by {steps}": "{die}, przesunięta o {steps} na skali {sizes}"
"{die}, made smaller by {steps}": "{die}, o {steps} w dół"
"{die}, made larger by {steps}": "{die}, o {steps} w górę"
if {test}: jeśli {test}
"{first} if {test}": "{first}, jeśli {test}"
"{first} if {test}, otherwise {second}": "{first}, jeśli {test}, inaczej {second}"
not {test}: nie {test}
"{a} is {b}": "{a} to {b}"
"{a} is not {b}": "{a} to nie {b}"
"{a} is below {b}": "{a} poniżej {b}"
"{a} is at most {b}": "{a} to najwyżej {b}"
"{a} is above {b}": "{a} powyżej {b}"
"{a} is at least {b}": "{a} to co najmniej {b}"
at least {number}: co najmniej {number}
at most {number}: najwyżej {number}
you: ty
"{owner}’s {thing}": "{thing} ({owner})"
the highest of {things}: "najwyższy wynik z: {things}"
the lowest of {things}: "najniższy wynik z: {things}"
the sum of {things}: suma ({things})
the number of {things}: liczba ({things})
the {face}s in {things}: liczba wyników {face} ({things})
the number of {things} showing {faces}: liczba wyników {faces} ({things})
the remainder of {number}: reszta z {number}
"{number} (rounded)": "{number} (w zaokrągleniu)"
"{number} (rounded down)": "{number} (zaokrąglij w dół)"
"{number} (rounded up)": "{number} (zaokrąglij w górę)"
"{number} (without its sign)": "{number} (bez znaku)"
what you carry: to, co niesiesz
"{thing} in {place}": "{thing} ({place})"
one of {items}: "jedno z: {items}"
"{items} (spent)": "{items} (zużyte)"
"{items} (not spent)": "{items} (niezużyte)"

# Characters, gear and sheets
Name: Imię/nazwa
About: Opis
Starts at: Na start
Starts at {value}: "Na start: {value}"
Starts with: Zaczyna z
By {stat}: "Według: {stat}"
Can be: Zakres
Current: Obecnie
Max: Maks.
max: maksimum
use: użycie
Status: Stan
Place: Miejsce
Slot: Miejsce
Slots: Pola
Any: Bez limitu
Uses: Użycia
Tags: Etykiety
Other gear: Inny sprzęt
"Slots for a new character: {number}.": "Pola nowej postaci: {number}."

# Playtests
Questions for playtesters: Pytania do testujących
The rules leave these open, so each answer is only a ruling for this edition. Does it hold up at your table?: Zasady nie rozstrzygają tych kwestii, więc każda odpowiedź obowiązuje tylko w tym wydaniu. Czy sprawdza się przy waszym stole?
Playtest feedback: Uwagi z testów
Your name: Twoje imię
Date: Data
What was the best moment?: Który moment był najlepszy?
Where did you have to stop and ask?: Gdzie trzeba było przerwać i dopytać?
What would you change first?: Co warto zmienić najpierw?
Open rulings: Kwestie otwarte
Keep: Zostawić
Change: Zmienić

# What changed
What changed: Co się zmieniło
Since version {version}.: Od wersji {version}.
Since version {version}, no rule has changed.: Od wersji {version} żadna zasada się nie zmieniła.
Since you last played.: Od ostatniej sesji.
Since you last played, no rule has changed.: Od ostatniej sesji żadna zasada się nie zmieniła.
"New and changed cards: {cards}.": "Nowe i zmienione karty: {cards}."
"{some} and {number} more": "{some} i jeszcze {number}"
The game: Gra
Title: Tytuł
Tagline: Podtytuł
Author: Autor
Credits: Twórcy
Licence: Licencja
Order: Kolejność
new: nowość
removed: usunięto
not set: brak
it was called {name}: "dawna nazwa: {name}"
the order is now {names}: "nowa kolejność: {names}"
"{what} is new: {after}": "dodano {what}: {after}"
"{what} is gone": "usunięto: {what}"
"{what} was {before}, and is now {after}": "{what}: było {before}, jest {after}"
"{before} is now {after}": "{before} to teraz {after}"
now says {words}: teraz brzmi {words}
its text is gone: usunięto tekst
"further edits: {number}": "dalsze zmiany: {number}"
its fine points have changed: zmieniły się szczegóły
new band {band}, {words}: nowy wynik {band}, {words}
the {band} band is gone: usunięto wynik {band}
"{band} now comes up when {test}": "{band} wypada teraz, gdy {test}"
no other does: nie wypada żaden inny
"the bands are now tried in this order: {names}": "wyniki sprawdza się teraz w tej kolejności: {names}"
new row {row}, {words}: nowy wiersz {row}, {words}
"{words} moves from {before} to {after}": "{words} przechodzi z {before} na {after}"
in {table}, {change}: "w tabeli {table}: {change}"
"{dice}, rows: {number}": "{dice}, wiersze: {number}"
"{number} slots": "pola: {number}"
the minimum: minimum
the maximum: maksimum
the start: wartość początkowa
the name: nazwa
the size: rozmiar
the die: kość
the formula: wzór
the modifier: modyfikator
the prerequisite: wymaganie
the number of slots: liczba pól
the number of uses: liczba użyć
the list of slots: lista pól
the list of tags: lista etykiet
the list of moves: lista ruchów
the list of moves left: lista wciąż dozwolonych ruchów
the list of headings: lista nagłówków
where it goes: miejsce
where it strikes: lokacja trafienia
ending {condition}: na koniec {condition}
at {level}: "({level})"
for a {kind}: "({kind})"
with {item}: "(z przedmiotem {item})"
"{stat} lasts {number} rolls of {move} on average": "{stat} wystarcza średnio na {number} rzutu ({move})"
it was {number}: było {number}

# Odds
Designer’s odds: Prawdopodobieństwa
Chances for a new character, worked out from the same rules that these pages print. They are exact, unless marked as sampled.: Szanse dla nowej postaci, wyliczone z zasad podanych na tych stronach. Są dokładne, chyba że oznaczono je jako wynik symulacji.
The chance of each band in percent.: Szansa na każdy wynik w procentach.
The chance of each band in percent, by {axis}.: "Szansa na każdy wynik w procentach, według: {axis}."
The chance of having some left after so many rolls, taking the first option of each choice. The key gives the mean number of rolls.: Szansa, że po tylu rzutach coś jeszcze zostanie, gdy zawsze wybiera się pierwszą opcję. Legenda podaje średnią liczbę rzutów.
"{move}, and others like it": "{move} i podobne"
"{move}: how long {stat} lasts": "{move}: na ile wystarcza {stat}"
Findings: Wnioski
"A further {setting} can raise the chance of losing {stat}: {cases}.": "Wyższa wartość {setting} może zwiększyć ryzyko straty ({stat}): {cases}."
"{before} to {after} at {stat} {level}": z {before} do {after} przy {stat} {level}
going from {before} to {after}: przy zmianie z {before} na {after}
The {band} band cannot be reached at {setting} {values}.: Wynik {band} jest nieosiągalny przy {setting} {values}.
The {band} band never comes up for a new character.: Wynik {band} nigdy nie wypada nowej postaci.
"{tiers} take {numbers} rolls on average to run {stat} down to {low}, taking the first option of each choice.": "{tiers}: średnia liczba rzutów, po której {stat} spada do {low}, to {numbers}, gdy zawsze wybiera się pierwszą opcję."
"The tiers last almost equally long: {how}": Poziomy wystarczają na niemal tyle samo. {how}
Not reviewed. {why}: Nie sprawdzono. {why}
It is too large to work out exactly.: Zbyt wiele możliwości, by policzyć dokładnie.
Unused: Nieużywane
Nothing uses the effect {name}.: Nic nie używa efektu {name}.
Nothing uses the condition {name}.: Nic nie używa stanu {name}.
Nothing uses the term {name}.: Nic nie używa pojęcia {name}.
Nothing uses the table {name}.: Nic nie używa tabeli {name}.

# Scenes
Rounds: Rundy
Round {number}: Runda {number}
Still in: Wciąż w grze
Nobody left: Nikt nie zostaje
Undecided: Bez rozstrzygnięcia
Never ends: Bez końca
Gear lost or broken: Sprzęt stracony lub zepsuty
Sampled, to within a point.: Wynik symulacji, z dokładnością do punktu.
It cannot be played to an end.: Nie da się tego rozegrać do końca.
"It meets its aim of {aims}: {odds}.": "Cel osiągnięty ({aims}): {odds}."
"It misses its aim of {aims}: {odds}.": "Cel nieosiągnięty ({aims}): {odds}."
No single change to a member would meet it.: Żadna pojedyncza zmiana uczestnika nie wystarczy.
Changing {what} from {before} to {after} would give {odds}.: Zmiana ({what}) z {before} na {after} dałaby {odds}.
"{one} against {other}": "{one} kontra {other}"
"{who} is out": "{who} odpada"
Nobody is left.: Nikt nie został.
"Time is up. Still in: {who}.": "Czas minął. Wciąż w grze: {who}."
"It goes to {side}. Still in: {who}.": "Zwycięstwo: {side}. Wciąż w grze: {who}."

# The log of a roll
"{dice} shows {faces}": "{dice} daje {faces}"
No dice: Brak kości
"{total} is {band}: {text}": "{total} to {band}: {text}"
"{sum}, so {band}: {text}": "{sum}, czyli {band}: {text}"
It comes to {band}.: "Wynik: {band}."
Keep the roll: Zachowaj rzut
"Rolled again ({name}): {faces}": "Przerzut ({name}): {faces}"
"{table} ({dice}): row {row}": "{table} ({dice}): wiersz {row}"
"{table}: card {row}": "{table}: karta {row}"
"{stat} goes from {before} to {after}": "{stat}: z {before} na {after}"
"{stat} is now {after}": "{stat}: teraz {after}"
Now {condition}: "Nowy stan: {condition}"
No longer {condition}: "Koniec stanu: {condition}"
The other: Druga postać
"{item} ({marked} of {uses} marked)": "{item} (zaznaczono {marked} z {uses})"
"{item}: {marked} of {uses} marked": "{item}: zaznaczono {marked} z {uses}"
"{item}: {marked} of {uses} marked, and it is spent": "{item}: zaznaczono {marked} z {uses}, koniec użyć"
"{item} is as good as new": "{item} odzyskuje wszystkie użycia"
"{item} is gone": "{item} przepada"
Which {thing}?: Co wybierasz ({thing})?
Mark a use of which item?: Użycie którego przedmiotu zaznaczyć?
Give up which item?: Który przedmiot oddać?
Move which item?: Który przedmiot przenieść?
There is no room in {place} for {item}.: "Brak miejsca ({place}) na: {item}."
"{move} cannot be made now. It needs: {what}.": "Nie można teraz wykonać ruchu {move}. Wymaga: {what}."
"{move} cannot be made now. It costs: {what}.": "Nie można teraz wykonać ruchu {move}. Koszt: {what}."
"{move} is not open to a character who is {condition}.": Ruch {move} jest niedostępny w stanie {condition}.
All that is left is {moves}.: "Zostaje tylko: {moves}."
Only {who} can make {move}.: Ruch {move} może wykonać tylko {who}.
"{who} must be someone else.": "{who} musi być inną postacią."

# Saved characters
"A new character: {stats}": "Nowa postać: {stats}"
Saved {files}.: "Zapisano: {files}."
"{what} is not in the rules, and is set aside until a 'was' names it.": "{what} nie występuje w zasadach i czeka, aż wskaże to jakieś 'was'."
"{what} was set aside, and is back.": "Przywrócono: {what}."
"New, with their starting values: {what}.": "Nowe, z wartościami początkowymi: {what}."
"{stat} was {before}, and is now {after}, as the rules allow.": "{stat}: było {before}, jest {after}, zgodnie z zasadami."
"{stat} is {now}, which is above its max of {most}.": "{stat} wynosi {now}, powyżej maksimum {most}."
"Uses of {item}: {before} before, and {after} now.": "Użycia ({item}): było {before}, jest {after}."
"{item} is no longer in the rules, and is kept as a plain item.": "{item} nie występuje już w zasadach i zostaje jako zwykły przedmiot."
"{place} holds more than it now has room for.": "{place} zawiera więcej, niż teraz mieści."

# The web edition
Skip to the text: Przejdź do tekstu
In {chapter}: W rozdziale {chapter}
Read: Czytaj
Search: Szukaj
Play: Graj
Play {move}: "Wykonaj: {move}"
Smaller text: Mniejszy tekst
Larger text: Większy tekst
Dark: Ciemny
Search the rules: Szukaj w zasadach
"Found: {number}": "Znaleziono: {number}"
Nothing matches.: Brak wyników.
Find by name: Szukaj po nazwie
Type a name to see the rest.: Wpisz nazwę, aby zobaczyć resztę.
Read the rule: Przeczytaj zasadę
The rules are loading…: Wczytywanie zasad…
"The rules could not run here: {why}": "Nie udało się tu uruchomić zasad: {why}"
The rules have changed: Zasady się zmieniły
This browser is not keeping your game. Save your characters to files.: Ta przeglądarka nie zapamiętuje gry. Zapisz postacie do plików.
Who is playing: Kto gra
New character: Nowa postać
Character {number}: Postać {number}
Make a character: Stwórz postać
Roll a character: Wylosuj postać
Take middling values: Weź średnie wartości
As the rules give it: Zgodnie z zasadami
Open a saved character: Otwórz zapisaną postać
This file is too large to be a saved character.: Ten plik jest za duży jak na zapisaną postać.
Save to a file: Zapisz do pliku
Lower {stat}: "Zmniejsz: {stat}"
Raise {stat}: "Zwiększ: {stat}"
"{number} of {most}": "{number} z {most}"
"{thing}: {number} of {most}": "{thing}: {number} z {most}"
Uses of {item}: "Użycia: {item}"
Add: Dodaj
Add to {place}: "Dodaj do: {place}"
Move to {place}: "Przenieś do: {place}"
Move or remove {item}: "Przenieś lub usuń: {item}"
Remove: Usuń
Something else…: Coś innego…
Every row of the table that it leads to: Wszystkie wiersze następnej tabeli
I roll my own dice: Rzucam własnymi kośćmi
What does the {die} show?: Co wypadło na {die}?
A {die} cannot show that. What does it show?: Na {die} nie może tyle wypaść. Co wypadło?
"So far: {faces}": "Dotąd: {faces}"
The latest roll: Ostatni rzut
Roll again: Rzuć ponownie
Finish or cancel this roll first.: Najpierw dokończ lub anuluj ten rzut.
Options: Opcje
Next: Dalej
Cancel: Anuluj
Close: Zamknij
Undo: Cofnij
Log: Dziennik
Every roll will be noted here.: Tu zostanie zapisany każdy rzut.
Clear the log: Wyczyść dziennik
Clear the log? This cannot be undone.: Wyczyścić dziennik? Nie da się tego cofnąć.
Feedback: Uwagi
The feedback file has the whole log.: Plik z uwagami zawiera cały dziennik.
Save a file for the designer: Zapisz plik dla autora gry
It has your answers, the log and your characters.: Zawiera twoje odpowiedzi, dziennik i postacie.
