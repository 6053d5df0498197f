// Written by scripts/draw-amulets.

/** @type {Record<string, string[]>} Each set's amulets. */
export const SETS = {
  charms: ["scarab", "eye", "ankh", "cobra", "wing", "guardian", "djed", "soul", "knot", "feather", "ring", "heart"],
  birds: ["falcon", "owl", "ibis", "duck", "hoopoe", "flamingo", "chick", "goose", "heron", "swallow", "nest", "vulture"],
  gods: ["ra", "anubis", "thoth", "hathor", "khnum", "maat", "seth", "moongod", "sekhmet", "ptah", "million", "amun"],
  river: ["hippo", "tilapia", "frog", "crocodile", "turtle", "puffer", "egret", "tadpole", "elephantfish", "scorpion", "pool", "cormorant"],
  boats: ["boat", "ship", "sail", "barque", "oar", "fisher", "nemty", "sandal", "chair", "sledge", "chariot", "sokar"],
  farm: ["cat", "bee", "lotus", "bull", "papyrus", "hound", "vine", "donkey", "kid", "reeds", "ram", "horse"],
  wild: ["lion", "hare", "gecko", "giraffe", "monkey", "ibex", "locust", "jackal", "baboon", "leopard", "ostrich", "elephant"],
  house: ["harp", "jug", "game", "scribe", "table", "headrest", "oil", "scales", "fruit", "jars", "incense", "sistrum"],
  sky: ["sun", "pyramid", "star", "obelisk", "horizon", "shrine", "moon", "pavilion", "dawn", "sunshine", "jubilee", "duat"],
  crowns: ["white", "red", "collar", "fan", "blue", "crook", "necklace", "sceptre", "atef", "ladies", "double", "horus"],
};
