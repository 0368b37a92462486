/** What release 0.1.0 stored. People's browsers hold such games, so every later release must open these. Never edit them. */
export const VERSION_1_STORED = {
  played: String.raw`{"version":1,"record":"[JungleRecord \"1\"]\n[Player1 \"Zoé\"]\n[Rules \"leiden\"]\n[Result \"*\"]\n\n1. g3g4 {Off we go} 1... a7a6 *\n","engine":"player2","level":"7"}`,
  empty: String.raw`{"version":1,"record":"[JungleRecord \"1\"]\n[Rules \"standard\"]\n[Result \"*\"]\n\n*\n","engine":"player2","level":"6"}`,
};
