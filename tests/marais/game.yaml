# Un jeu en français qui emploie un peu de tout.
name: Le Marais
language: fr
version: 2
tagline: Brume, anguilles et mauvaises dettes
author: Les Passeurs
blurb: Une soirée dans la vase.
credits: Écrit par un modèle.
licence: Libre de droits.

print:
  deck: {items: {size: mini}, sorts: {size: mini}}

tiers:
  Doux: {péril: d4, text: Pour une promenade.}
  Rude: {péril: d8, text: Pour une noyade.}

character:
  cran: {start: 1, text: Votre sang-froid.}
  ruse: {roll: 3d6 drop lowest}
  cœur: {start: 6, min: 0, max: 6, draw: hearts}
  chance: {start: 3, min: 0, max: 5, draw: current}
  alerte: {start: 0, min: 0, max: 6, draw: clock}
  élan: {start: 2, min: -2, max: 6, draw: track}
  arme: d6
  béni: no
  garde: {formula: floor(ruse / 2) + cran}
  passé: {table: passés}
  métier:
    options:
      Passeur: {flair: d8, start: {cran: 2}, moves: [godiller]}
      Sourcier: {flair: d4, start: {besace: [lanterne]}}

situation:
  nuit: {start: no, text: Il fait noir.}

inventory:
  besace: {slots: 4, start: [corde, gaffe], text: Ce que vous emportez.}
  barque: {}

items:
  corde: {uses: 3, tags: [grimpe]}
  lanterne: {uses: 2, text: Elle fume.}
  gaffe: {size: 2, values: {allonge: d8}}

conditions:
  épuisé: Vous traînez les pieds.
  noyé: {when: cœur == 0, allows: [], text: Tout est fini.}

effects:
  Casse:
    text: Un objet souffre, ou bien vous.
    do:
      - choose:
          Abîmer: {cost: [{mark: besace.grimpe}]}
          Souffrir: -péril cœur
  Oubli: Personne ne sait pourquoi.

terms:
  Étale: Une heure sans courant.
  Œillet: Un bassin de sel.
  Eau morte: Elle ne mène nulle part.
  Ombre: Elle vous suit.
  Fanal: Un feu au loin.

rolls:
  épreuve:
    ask: {avantage: no}
    steps:
      jet: {roll: d6, count: 3 if avantage else 2, keep: highest 2, add: cran, natural: [2]}
    bands: {réussite: 10 ou plus, mitigé: 7 à 9, échec: 6 ou moins}
    after:
      Insister: {reroll: all, cost: -1 chance, only_on: échec, again: yes}
      Forcer: {add: d4, cost: -1 cœur}
      Supplier: {raise: 1, cost: -2 chance}

moves:
  traverser:
    text: Quand vous entrez dans **la vase**, lancez.
    roll: épreuve
    outcomes: {réussite: rien, mitigé: Casse, échec: Perdez 1 cœur et épuisé}
  guetter:
    roll: épreuve
    with: {avantage: not nuit and besace.lanterne}
    choices: {Voir venir: Gagnez 1 élan, Trouver un gué: [], Souffler: Retirez épuisé}
    outcomes: {réussite: Choisissez deux, mitigé: Choisissez 1, échec: +1 alerte}
  godiller:
    needs: {Du souffle: not épuisé}
    cost: -1 élan
    roll: flair
    outcomes: {4+: Vous filez., 3 ou moins: {text: Vous dérivez., do: [{table: trouvailles}]}}
  marchander:
    ask: {mise: {start: 2, min: 1, max: 4}}
    steps:
      main: {roll: d6, count: mise, separate: yes}
      meilleur: highest(main)
    bands:
      aubaine: {when: "count(main, 6) >= 2"}
      accord: 4-6
      refus: sinon
    outcomes: {aubaine: Il vous remercie., accord: Il accepte., refus: Il crache.}
  fouiller:
    roll: {roll: d6, count: cran + 2, successes: 5+}
    outcomes: {0: rien, 1+: {text: Un reflet., do: [{table: trouvailles, into: barque}]}}
  camper:
    do:
      - {clear: épuisé}
      - {repair: besace}
      - {set: béni, to: yes}
      - {if: chance < 3, then: [{set: chance, to: 3}], else: [{gain: lanterne}]}
      - {shuffle: présages}
  frapper:
    ask: {cible: {kind: character}}
    roll: 2d6 reroll 1 + highest(cran, élan)
    outcomes: {8+: -arme cible.cœur, 7-: Vous ratez.}

collections:
  sorts:
    draw: [blocks, cards]
    entries:
      Feu follet: {prix: 1, portée: Loin, text: Une lueur *danse* devant vous.}
      Écume: {prix: 2, portée: Près, text: Le courant se calme.}
  bêtes:
    as: character
    draw: table
    entries:
      Anguille: {cœur: 2, arme: d4, envie: Mordre}
  héros:
    as: character
    draw: [blocks, sheets]
    entries:
      Ysé: {cœur: 3, besace: [corde], text: Elle connaît chaque chenal.}

scenes:
  embuscade:
    sides: {voyageurs: [Ysé], faune: [Anguille]}
    each_turn: [frapper]
    out: noyé

lists:
  Tarifs:
    columns: [Service, Prix]
    rows: {Passage: [2 sous], Gîte: [5 sous]}

tables:
  passés: {roll: d2, rows: [Saunier, {text: Braconnier, do: [+1 chance]}]}
  trouvailles:
    roll: d6
    rows:
      2 ou moins: 2d6 sous
      3: {name: Clef tordue, text: Elle ouvre une fois.}
      4: {table: météo}
      5: {again: 2}
      6: "Une [[Anguille]]"
  météo:
    roll: d2
    columns: [Ciel, Bruit]
    rows: [[Ardoise, Crapauds], [Vert, Roseaux]]
  huttes:
    roll: d2
    rows:
      1: {name: Fumoir, roll: d2, rows: [Harengs, Suie]}
      2: {name: Grenier, roll: d2, rows: [Nasses, Chouette]}
  rumeurs: {roll: poids, rows: [{text: La digue cède, weight: 3}, Le curé ment]}
  présages: {roll: paquet, rows: [Héron, Cloche, Givre]}
  destin:
    roll: cartes
    rows: {pique: Un deuil, cœur: Un amour, carreau: Une dette, trèfle: Un voyage, D♠: La Noyée}

examples:
  - move: traverser
    text: Ysé quitte la digue.
    dice: [1, 2]
    expect: {cœur: 5}

rulings:
  - {question: "Peut-on nager avec une gaffe ?", answer: "Oui, mais lentement."}

chapters:
  - file: marais.md
