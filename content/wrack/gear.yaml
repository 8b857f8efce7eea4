# yaml-language-server: $schema=../../schemas/game.schema.json

inventory:
  creel: {slots: 8, text: The basket on your back.}

items:
  knife: {uses: 3, tags: [tool, weapon], picture: pictures/knife.svg, text: For oysters.}
  boathook: {size: 2, uses: 4, tags: [tool, weapon], picture: pictures/boathook.svg, text: Nine feet of ash. Finds the bottom before you do.}
  spade: {size: 2, uses: 4, tags: [tool, weapon], picture: pictures/spade.svg, text: Most doors here are under a yard of mud.}
  crowbar: {uses: 3, tags: [tool], picture: pictures/crowbar.svg, text: For rusted locks.}
  rope: {uses: 3, tags: [tool], picture: pictures/rope.svg, text: Ten fathoms.}
  net: {uses: 2, tags: [tool], picture: pictures/net.svg, text: Holds most things.}
  lantern: {uses: 3, tags: [tool], picture: pictures/lantern.svg, text: Green near a lie.}
  handbell: {uses: 3, tags: [tool], picture: pictures/handbell.svg, text: The dead listen.}
  almanac: {uses: 2, picture: pictures/almanac.svg, text: "Mark: see the top card."}
  gin: {uses: 2, picture: pictures/gin.svg, text: "Mark: get back 2 Breath."}
  oilskin: {picture: pictures/oilskin.svg, text: Teeth slide off it.}
  trinket: {tags: [loot], values: {worth: 3}, picture: pictures/trinket.svg}
  plate: {tags: [loot], values: {worth: 8}, picture: pictures/plate.svg}
  heirloom: {size: 2, tags: [loot], values: {worth: 20}, picture: pictures/heirloom.svg}

collections:
  knots:
    draw: blocks
    entries:
      Cat’s Paw:
        lasts: One card
        picture: pictures/knot-paw.svg
        text: A small wind fetches, carries or knocks over anything lighter than a hat full of water.
      Widow’s Hitch:
        lasts: One card
        picture: pictures/knot-hitch.svg
        text: Fog fills the place. Your crew can see each other, and nothing else can see them.
      Slack Water:
        lasts: One card
        picture: pictures/knot-slack.svg
        text: The Tide counts as 2 lower here, but never less than 1. It stands round you like a wall.
      Long Breath:
        lasts: Two cards
        picture: pictures/knot-breath.svg
        text: Whoever holds the cord can walk and talk under water, and use a way that the Tide has shut.
      Lover’s Bend:
        lasts: Until cut
        picture: pictures/knot-bend.svg
        text: Two things that you touch hold fast to each other. Two people will do.
      Hard Frost:
        lasts: One card
        picture: pictures/knot-frost.svg
        text: A pool or channel freezes thick enough to cross. Whatever was in it stays there.
      Old Sunday:
        lasts: A minute
        picture: pictures/knot-sunday.svg
        text: The place is as it was on its last dry day. You can watch and listen, but not touch.
      Black Squall:
        lasts: At once
        picture: pictures/knot-squall.svg
        text: Every foe here loses 2 Breath, whatever its Shell. Every lantern and hat is gone.
      Dead Reckoning:
        lasts: Three cards
        picture: pictures/knot-reckoning.svg
        text: Name a thing that someone has lost. The loose end of the cord points at it, and tugs.
      False Moon:
        lasts: At once
        picture: pictures/knot-moon.svg
        text: The sea looks up. Shuffle the card just drawn back into the deck, unplayed. Mark 1 Debt.
