# Portuguese, as written in Brazil. Model-written, and not yet read by a native speaker.
# Each phrase stands under its English. en.yaml has notes on those that are unclear alone.

# Notation. These are read in a game's YAML as well as printed.
d: d
"{number} or less": "{number} ou menos"
"{number} or more": "{number} ou mais"
"{low} to {high}": "{low} a {high}"
and: e
or: ou
then: depois
nothing: nada
otherwise: senão
"yes": sim
"no": não
Become {condition}: Fique {condition}
Clear {condition}: Remova {condition}
Gain {number} {stat}: Ganhe {number} {stat}
Lose {number} {stat}: Perca {number} {stat}
Spend {number} {stat}: Gaste {number} {stat}
Choose {number}: Escolha {number}
one: um
two: dois
three: três
weights: pesos
deck: baralho
cards: cartas
A: A
J: J
Q: Q
K: K
Joker: Curinga
spades: espadas
hearts: copas
diamonds: ouros
clubs: paus

# Punctuation and order
abcdefghijklmnopqrstuvwxyz: abcdefghijklmnopqrstuvwxyz
"“{words}”": "“{words}”"
"{whole}.{fraction}": "{whole},{fraction}"
"{number}%": "{number}%"
"{field}: {value}": "{field}: {value}"
"{first}; {second}": "{first}; {second}"
p.{page}: p.{page}

# Headings
Contents: Sumário
Index: Índice remissivo
Glossary: Glossário
Rules: Regras
Reference: Referência
Rules reference: Resumo das regras
Moves: Movimentos
Effects: Efeitos
Conditions: Condições
Character: Personagem
Characters: Personagens
Stat: Atributo
Stats: Atributos
Tier: Nível
Tiers: Níveis
Situation: Situação
Inventory: Inventário
Item: Item
Items: Itens
Tables: Tabelas
Scenes: Cenas
Lists: Listas
Rulings: Decisões de regras
Chapters: Capítulos
Example: Exemplo
You add {things}: Você soma {things}
"{number} for {thing}": "{number} por {thing}"
That is {outcome}: Isso dá {outcome}
You choose {option}: Você escolhe {option}
Notes: Anotações
"{title}, continued": "{title} (cont.)"
Version {version}: Versão {version}
"{game}, version {version}": "{game}, versão {version}"
handouts: material de apoio
changes: mudanças
print on both sides, flipping on the short edge: imprimir frente e verso, virando na borda curta

# Callouts that have no title of their own
Note: Nota
Info: Informação
Tip: Dica
Hint: Dica
Help: Ajuda
Question: Pergunta
Summary: Resumo
Abstract: Em resumo
Important: Importante
Attention: Atenção
Caution: Cuidado
Warning: Aviso
Danger: Perigo
Success: Sucesso
Failure: Falha
Todo: A fazer

# Moves and tables
Roll: Rolagem
Modifier: Modificador
Needs: Requer
Cost: Custo
Then: Depois
Only for: Só para
Choose from: Escolha entre
Key: Legenda
usually {number}: normalmente {number}
"After the roll: {deed}.": "Após a rolagem: {deed}."
roll again: role de novo
roll each {faces} again: role de novo cada {faces}
move the band by {number}: desloque o resultado em {number}
"{deed}, only on {bands}": "{deed}, só com {bands}"
"{deed}, as often as you like": "{deed}, quantas vezes quiser"
"{stat} becomes {value}": "{stat} passa a {value}"
lose all in {place}: perca tudo ({place})
"mark a use: {items}": "marque um uso: {items}"
"repair: {items}": "conserte: {items}"
"give up one: {items}": "abra mão de um item: {items}"
"move one to {place}: {items}": "mova um item para {place}: {items}"
"{item} goes in {place}": "{item} vai para {place}"
gain {item}: ganhe {item}
"{table} is shuffled": "{table}: embaralha-se"
Roll on {table}: Role em {table}
Draw from {table}: Compre de {table}
Roll twice on {table}: Role duas vezes em {table}
Roll {number} times on {table}: Role {number} vezes em {table}
Roll again on this table, ignoring this row: Role de novo nesta tabela, ignorando este resultado
Roll twice on this table, ignoring this row: Role duas vezes nesta tabela, ignorando este resultado
Roll {number} times on this table, ignoring this row: Role {number} vezes nesta tabela, ignorando este resultado
"{roll}, taking every row": "{roll}, pegando todas as linhas"
"{title}: {die}": "{title}: {die}"
"{title}: {die}, then {next}": "{title}: {die}, depois {next}"

# Dice and formulas, in words
"{dice} sorted": "{dice} ordenado"
"{dice} reroll {faces}": "{dice}, role de novo cada {faces}"
"{dice} keep highest {number}": "{dice}, fique com {number} (os maiores)"
"{dice} keep lowest {number}": "{dice}, fique com {number} (os menores)"
"{dice}, counting each {faces}": "{dice}, contando cada {faces}"
as many {die} as {number}: tantos {die} quanto {number}
"{total}; add nothing to a natural {faces}": "{total}; não some nada a um {faces} natural"
"{die}, moved along {sizes} by {steps}": "{die}, deslocado em {steps} na escala {sizes}"
"{die}, made smaller by {steps}": "{die}, reduzido em {steps}"
"{die}, made larger by {steps}": "{die}, aumentado em {steps}"
if {test}: se {test}
"{first} if {test}": "{first} se {test}"
"{first} if {test}, otherwise {second}": "{first} se {test}, senão {second}"
not {test}: não {test}
"{a} is {b}": "{a} é {b}"
"{a} is not {b}": "{a} não é {b}"
"{a} is below {b}": "{a} é menor que {b}"
"{a} is at most {b}": "{a} é no máximo {b}"
"{a} is above {b}": "{a} é maior que {b}"
"{a} is at least {b}": "{a} é pelo menos {b}"
at least {number}: pelo menos {number}
at most {number}: no máximo {number}
you: seu personagem
"{owner}’s {thing}": "{thing} de {owner}"
the highest of {things}: o maior entre {things}
the lowest of {things}: o menor entre {things}
the sum of {things}: a soma de {things}
the number of {things}: o número de {things}
the {face}s in {things}: a quantidade de {face} em {things}
the number of {things} showing {faces}: o número de {things} com {faces}
the remainder of {number}: o resto de {number}
"{number} (rounded)": "{number} (arredondado)"
"{number} (rounded down)": "{number} (arredondado para baixo)"
"{number} (rounded up)": "{number} (arredondado para cima)"
"{number} (without its sign)": "{number} (sem sinal)"
what you carry: o que você carrega
"{thing} in {place}": "{thing} em {place}"
one of {items}: um item de {items}
"{items} (spent)": "{items} (sem usos)"
"{items} (not spent)": "{items} (com usos)"

# Characters, gear and sheets
Name: Nome
About: Descrição
Starts at: Inicial
Starts at {value}: Começa em {value}
Starts with: Começa com
By {stat}: Conforme {stat}
Can be: Valores
Current: Atual
Max: Máx.
max: máximo
use: uso
Status: Estado
Place: Local
Slot: Local
Slots: Espaços
Any: Sem limite
Uses: Usos
Tags: Marcadores
Other gear: Outros equipamentos
"Slots for a new character: {number}.": "Espaços iniciais: {number}."

# Playtests
Questions for playtesters: Perguntas para o playtest
The rules leave these open, so each answer is only a ruling for this edition. Does it hold up at your table?: As regras deixam estes pontos em aberto, então cada resposta vale só para esta edição. Ela funciona na sua mesa?
Playtest feedback: Comentários do playtest
Your name: Seu nome
Date: Data
What was the best moment?: Qual foi o melhor momento?
Where did you have to stop and ask?: Onde você precisou parar e perguntar?
What would you change first?: O que você mudaria primeiro?
Open rulings: Regras em aberto
Keep: Manter
Change: Mudar

# What changed
What changed: O que mudou
Since version {version}.: Desde a versão {version}.
Since version {version}, no rule has changed.: Desde a versão {version}, nenhuma regra mudou.
Since you last played.: Desde a sua última partida.
Since you last played, no rule has changed.: Desde a sua última partida, nenhuma regra mudou.
"New and changed cards: {cards}.": "Cartas novas ou alteradas: {cards}."
"{some} and {number} more": "{some} e mais {number}"
The game: O jogo
Title: Título
Tagline: Subtítulo
Author: Autoria
Credits: Créditos
Licence: Licença
Order: Ordem
new: novidade
removed: não existe mais
not set: sem valor
it was called {name}: chamava-se {name}
the order is now {names}: a ordem agora é {names}
"{what} is new: {after}": "entra {what}: {after}"
"{what} is gone": "{what} não existe mais"
"{what} was {before}, and is now {after}": "{what} era {before} e agora é {after}"
"{before} is now {after}": "{before} agora é {after}"
now says {words}: agora diz {words}
its text is gone: o texto foi removido
"further edits: {number}": "outras alterações: {number}"
its fine points have changed: alguns detalhes mudaram
new band {band}, {words}: novo resultado {band}, {words}
the {band} band is gone: o resultado {band} não existe mais
"{band} now comes up when {test}": "{band} agora sai se {test}"
no other does: nenhum outro sair
"the bands are now tried in this order: {names}": "os resultados agora são verificados nesta ordem: {names}"
new row {row}, {words}: nova linha {row}, {words}
"{words} moves from {before} to {after}": "{words} passa de {before} para {after}"
in {table}, {change}: em {table}, {change}
"{dice}, rows: {number}": "{dice}, linhas: {number}"
"{number} slots": "espaços: {number}"
the minimum: o mínimo
the maximum: o máximo
the start: o valor inicial
the name: o nome
the size: o tamanho
the die: o dado
the formula: a fórmula
the modifier: o modificador
the prerequisite: o requisito
the number of slots: o número de espaços
the number of uses: o número de usos
the list of slots: a lista de espaços
the list of tags: a lista de marcadores
the list of moves: a lista de movimentos
the list of moves left: a lista de movimentos ainda permitidos
the list of headings: a lista de cabeçalhos
where it goes: o local
where it strikes: a localização
ending {condition}: terminar {condition}
at {level}: com {level}
for a {kind}: para {kind}
with {item}: com {item}
"{stat} lasts {number} rolls of {move} on average": "{stat} dura em média {number} rolagens de {move}"
it was {number}: antes {number}

# Odds
Designer’s odds: Probabilidades
Chances for a new character, worked out from the same rules that these pages print. They are exact, unless marked as sampled.: Chances para um personagem novo, calculadas com as regras destas páginas. São exatas, salvo quando indicada uma simulação.
The chance of each band in percent.: Chance de cada resultado, em porcentagem.
The chance of each band in percent, by {axis}.: Chance de cada resultado, em porcentagem, por {axis}.
The chance of having some left after so many rolls, taking the first option of each choice. The key gives the mean number of rolls.: Chance de ainda restar algo após tantas rolagens, escolhendo sempre a primeira opção. A legenda dá o número médio de rolagens.
"{move}, and others like it": "{move} e semelhantes"
"{move}: how long {stat} lasts": "{move}: quanto dura {stat}"
Findings: Observações
"A further {setting} can raise the chance of losing {stat}: {cases}.": "Aumentar {setting} pode elevar o risco de perder {stat}: {cases}."
"{before} to {after} at {stat} {level}": de {before} para {after} com {stat} {level}
going from {before} to {after}: ao passar de {before} para {after}
The {band} band cannot be reached at {setting} {values}.: O resultado {band} é inalcançável com {setting} {values}.
The {band} band never comes up for a new character.: O resultado {band} nunca sai para um personagem novo.
"{tiers} take {numbers} rolls on average to run {stat} down to {low}, taking the first option of each choice.": "{tiers}: são precisas em média {numbers} rolagens para reduzir {stat} a {low}, escolhendo sempre a primeira opção."
"The tiers last almost equally long: {how}": Os níveis duram quase o mesmo. {how}
Not reviewed. {why}: Sem análise. {why}
It is too large to work out exactly.: É grande demais para um cálculo exato.
Unused: Sem uso
Nothing uses the effect {name}.: Nada usa o efeito {name}.
Nothing uses the condition {name}.: Nada usa a condição {name}.
Nothing uses the term {name}.: Nada usa o termo {name}.
Nothing uses the table {name}.: Nada usa a tabela {name}.

# Scenes
Rounds: Rodadas
Round {number}: Rodada {number}
Still in: Ainda em jogo
Nobody left: Ninguém sobra
Undecided: Sem decisão
Never ends: Não termina
Gear lost or broken: Equipamento perdido ou quebrado
Sampled, to within a point.: Estimado por simulação, com margem de um ponto.
It cannot be played to an end.: Não é possível jogar até o fim.
"It meets its aim of {aims}: {odds}.": "Cumpre a meta ({aims}): {odds}."
"It misses its aim of {aims}: {odds}.": "Não cumpre a meta ({aims}): {odds}."
No single change to a member would meet it.: Nenhuma mudança isolada em um participante bastaria.
Changing {what} from {before} to {after} would give {odds}.: Mudar {what} de {before} para {after} daria {odds}.
"{one} against {other}": "{one} contra {other}"
"{who} is out": "{who} está fora"
Nobody is left.: Não sobrou ninguém.
"Time is up. Still in: {who}.": "O tempo acabou. Ainda em jogo: {who}."
"It goes to {side}. Still in: {who}.": "Vitória: {side}. Ainda em jogo: {who}."

# The log of a roll
"{dice} shows {faces}": "{dice} dá {faces}"
No dice: Nenhum dado
"{total} is {band}: {text}": "{total} é {band}: {text}"
"{sum}, so {band}: {text}": "{sum}, logo {band}: {text}"
It comes to {band}.: "Resultado: {band}."
Keep the roll: Manter a rolagem
"Rolled again ({name}): {faces}": "Nova rolagem ({name}): {faces}"
"{table} ({dice}): row {row}": "{table} ({dice}): linha {row}"
"{table}: card {row}": "{table}: carta {row}"
"{stat} goes from {before} to {after}": "{stat} passa de {before} para {after}"
"{stat} is now {after}": "{stat} agora é {after}"
Now {condition}: Agora {condition}
No longer {condition}: Não está mais {condition}
The other: O outro
"{item} ({marked} of {uses} marked)": "{item} (usos marcados: {marked} de {uses})"
"{item}: {marked} of {uses} marked": "{item}, usos marcados: {marked} de {uses}"
"{item}: {marked} of {uses} marked, and it is spent": "{item}, usos marcados: {marked} de {uses}; esgotou-se"
"{item} is as good as new": "{item} recupera todos os usos"
"{item} is gone": "{item} se foi"
Which {thing}?: Qual {thing}?
Mark a use of which item?: Marcar um uso de qual item?
Give up which item?: Abrir mão de qual item?
Move which item?: Mover qual item?
There is no room in {place} for {item}.: Não há espaço em {place} para {item}.
"{move} cannot be made now. It needs: {what}.": "Não é possível usar {move} agora. Requer: {what}."
"{move} cannot be made now. It costs: {what}.": "Não é possível usar {move} agora. Custo: {what}."
"{move} is not open to a character who is {condition}.": Um personagem {condition} não pode usar {move}.
All that is left is {moves}.: Só resta {moves}.
Only {who} can make {move}.: Só {who} pode usar {move}.
"{who} must be someone else.": "{who} precisa ser outro personagem."

# Saved characters
"A new character: {stats}": "Novo personagem: {stats}"
Saved {files}.: "Salvo: {files}."
"{what} is not in the rules, and is set aside until a 'was' names it.": "{what} não está nas regras e fica de lado até que um 'was' o indique."
"{what} was set aside, and is back.": "{what} estava de lado e voltou."
"New, with their starting values: {what}.": "Novidades, com o valor inicial: {what}."
"{stat} was {before}, and is now {after}, as the rules allow.": "{stat} passa de {before} para {after}, conforme as regras permitem."
"{stat} is {now}, which is above its max of {most}.": "{stat} é {now}, acima do máximo de {most}."
"Uses of {item}: {before} before, and {after} now.": "Usos de {item}: antes {before}, agora {after}."
"{item} is no longer in the rules, and is kept as a plain item.": "{item} não está mais nas regras e fica como item comum."
"{place} holds more than it now has room for.": "{place} contém mais do que agora cabe."

# The web edition
Skip to the text: Pular para o texto
In {chapter}: Em {chapter}
Read: Ler
Search: Buscar
Play: Jogar
Play {move}: Jogar {move}
Smaller text: Texto menor
Larger text: Texto maior
Dark: Escuro
Search the rules: Buscar nas regras
"Found: {number}": "Resultados: {number}"
Nothing matches.: Nenhum resultado.
Find by name: Buscar pelo nome
Type a name to see the rest.: Digite um nome para ver o resto.
Read the rule: Ler a regra
The rules are loading…: Carregando as regras…
"The rules could not run here: {why}": "Não foi possível executar as regras aqui: {why}"
The rules have changed: As regras mudaram
This browser is not keeping your game. Save your characters to files.: Este navegador não guarda o seu jogo. Salve seus personagens em arquivos.
Who is playing: Quem está jogando
New character: Novo personagem
Character {number}: Personagem {number}
Make a character: Criar um personagem
Roll a character: Rolar um personagem
Take middling values: Usar valores médios
As the rules give it: Conforme as regras
Open a saved character: Abrir um personagem salvo
This file is too large to be a saved character.: Este arquivo é grande demais para ser um personagem salvo.
Save to a file: Salvar em arquivo
Lower {stat}: Diminuir {stat}
Raise {stat}: Aumentar {stat}
"{number} of {most}": "{number} de {most}"
"{thing}: {number} of {most}": "{thing}: {number} de {most}"
Uses of {item}: Usos de {item}
Add: Adicionar
Add to {place}: Adicionar a {place}
Move to {place}: Mover para {place}
Move or remove {item}: Mover ou remover {item}
Remove: Remover
Something else…: Outra coisa…
Every row of the table that it leads to: Todas as linhas da tabela seguinte
I roll my own dice: Eu rolo meus próprios dados
What does the {die} show?: Quanto deu o {die}?
A {die} cannot show that. What does it show?: Um {die} não pode dar isso. Quanto deu?
"So far: {faces}": "Até agora: {faces}"
The latest roll: A última rolagem
Roll again: Rolar de novo
Finish or cancel this roll first.: Termine ou cancele esta rolagem primeiro.
Options: Opções
Next: Próximo
Cancel: Cancelar
Close: Fechar
Undo: Desfazer
Log: Registro
Every roll will be noted here.: Cada rolagem será anotada aqui.
Clear the log: Limpar o registro
Clear the log? This cannot be undone.: Limpar o registro? Não é possível desfazer.
Feedback: Comentários
The feedback file has the whole log.: O arquivo de comentários contém todo o registro.
Save a file for the designer: Salvar um arquivo para quem criou o jogo
It has your answers, the log and your characters.: Ele contém suas respostas, o registro e seus personagens.
