//! Where each legal action leads, if Greedy plays the rest of the turn.

use crate::{
    action::{Action, Legal},
    bots::Greedy,
    game::Game,
    ids::{Seat, Set},
    observation::{Cell, prefetch},
    play::Node,
    queries::leaders,
    rules::MAX_SEATS,
    state::nth,
    threads::StepThreads,
};

/// The rows that a thread takes at once.
const CHUNK: usize = 16;
/// Keeps the rows' seeds apart from those of any game or playout that has the same seed.
const STREAM: u64 = 1 << 48;

/// One legal action of one game, and how the turn ends after it.
#[derive(Debug, Clone, Copy)]
pub struct Afterstate {
    /// The game's index.
    pub game: usize,
    /// The seat that takes the action.
    pub seat: Seat,
    /// The action that the turn goes on with.
    pub action: Action,
    /// The seed of the draws and of Greedy's ties. All actions of a game share it.
    pub seed: u64,
    /// What final scoring would give each seat afterwards; 0 beyond the last seat.
    pub scores: [i32; MAX_SEATS],
    /// The seats that have won; none unless the game is over.
    pub winners: Set<Seat>,
}

impl Afterstate {
    /// A row for each action that a seat may take in these games, for [`play`](Self::play) to
    /// complete. The games' own seeds are not used.
    pub fn list(games: &[Game], seed: u64) -> Vec<Self> {
        let mut rows = Vec::with_capacity(games.iter().map(Game::legal_count).sum());
        for (game, root) in games.iter().enumerate() {
            let Node::Decision(seat) = root.node() else { continue };
            let seed = nth(nth(seed, game as u64), STREAM + u64::from(root.state().turn()));
            let (scores, winners) = ([0; MAX_SEATS], Set::EMPTY);
            rows.extend(root.legal().map(|action| Self {
                game,
                seat,
                action,
                seed,
                scores,
                winners,
            }));
        }
        rows
    }

    /// Plays each row up to the first decision of a later turn, and writes what its seat then sees.
    pub fn play<C: Cell>(
        rows: &mut [Self],
        games: &[Game],
        observations: &mut [C],
        threads: usize,
    ) {
        let Some(size) = games.first().map(|game| game.rules().layout.size()) else { return };
        let mut threads = StepThreads::new(threads.min(rows.len() / CHUNK));
        let chunks = rows.chunks_mut(CHUNK).zip(observations.chunks_mut(CHUNK * size));
        threads.each(chunks, |(rows, observations)| {
            let mut legal = Legal::new();
            for (row, observation) in rows.iter_mut().zip(observations.chunks_mut(size)) {
                row.finish_turn(&games[row.game], &mut legal, observation);
            }
        });
    }

    fn finish_turn<C: Cell>(&mut self, root: &Game, legal: &mut Legal, observation: &mut [C]) {
        let (rules, mut state, mut luck) = (&**root.rules(), *root.state(), root.luck());
        luck.seed = self.seed;
        prefetch(observation);
        let mut next = state.step(rules, &mut luck, legal, self.seat, self.action);
        for decision in 0.. {
            let Some(seat) = next.filter(|_| state.turn() == root.state().turn()) else { break };
            let action = Greedy::TUNED.choose(&state, rules, seat, legal, nth(self.seed, decision));
            next = state.step(rules, &mut luck, legal, seat, action);
        }
        state.observe(rules, next.map_or(Node::Over, Node::Decision), self.seat, observation);
        self.scores = state.scores(rules);
        if next.is_none() {
            self.winners = leaders(rules, &self.scores);
        }
    }
}
