/** People keep such links, so every later release must open these. Never edit them. */
export const VERSION_1_LINKS = {
  jungle:
    "#/jungle?record=%5BJungleRecord+%221%22%5D%0A%5BPlayer1+%22Zo%C3%A9%22%5D%0A%5BRules+%22leiden%22%5D%0A%5BResult+%22*%22%5D%0A%0A1.+g3g4+a7a6+*%0A&engine=player2&level=5&v=1",
  duel: "#/duel?name1=Zo%C3%A9&weapon1=her+dagger&hp1=1&damage1=1d4&armour1=0&miss1=50&critical1=10&name2=Orc&weapon2=&hp2=1&damage2=2..5&armour2=&miss2=1%2F2&critical2=&starter=fighter1&side=fighter2&adjust=damageBonus&chance=25%25&seed=7&v=1",
  calculator: "#/calculator?text=x+%2B+1%2F6&notation=infix&variables=x+%3D+1&numbers=exact&v=1",
  characters:
    "#/characters?script=hero+imp%7CZo%C3%A9%0Adamage+Zo%C3%A9%7C10&content=%7B%22version%22%3A1%2C%22classes%22%3A%5B%7B%22name%22%3A%22Imp%22%2C%22stats%22%3A%7B%22maxHealth%22%3A40%7D%2C%22attackPower%22%3A%221%22%7D%5D%7D&v=1",
  dice: "#/dice?rolls=2d6+%23+%C3%A9p%C3%A9e%0A1d12&view=atLeast&target=10&seed=7&v=1",
  battle:
    "#/battle?content=%7B%22version%22%3A2%2C%22classes%22%3A%5B%7B%22name%22%3A%22Imp%22%2C%22stats%22%3A%7B%22maxHealth%22%3A9%2C%22agility%22%3A0%2C%22defense%22%3A0%7D%2C%22attackPower%22%3A%221%22%7D%5D%2C%22encounters%22%3A%5B%7B%22name%22%3A%22Caf%C3%A9%22%2C%22heroes%22%3A%5B%22Imp%22%5D%2C%22foes%22%3A%5B%22Imp%22%5D%7D%5D%7D&lastGood=&encounter=Caf%C3%A9&seed=7&choices=%5B%7B%22type%22%3A%22attack%22%2C%22target%22%3A%22Imp+2%22%7D%5D&player=person&of=foes&adjust=level&chance=25%25&v=1",
};
