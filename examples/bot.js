// A bot for the arena, in Node.js. docs/appendix/protocols.md describes the messages.
//
//   nucleum arena --bots "exec:node examples/bot.js,random"

const readline = require("node:readline");

// It likes to score and to build, and takes a Recharge only when nothing else is on offer.
const LIKING = { fulfill: 9, power: 8, build: 5, mine: 5, turbine: 5, do: 4, play: 3, recharge: -1 };

let state = 0;
// Luck that comes from the arena's seed makes a tournament repeatable.
const random = () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const reply = (message) => console.log(JSON.stringify(message));

readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const message = JSON.parse(line);
  if (message.type === "start") {
    state = message.seed;
    reply({ protocol: 1 });
  } else if (message.type === "choose") {
    const values = message.legal.map((action) => (LIKING[action.kind] ?? 0) + random());
    reply({ action: message.legal[values.indexOf(Math.max(...values))].id });
  }
});
