//! What things are worth to the greedy bot, in VP. `examples/tune.rs` finds these by self-play.
//!
//! A weight that ends in `_early` counts in full at the start and not at all at the end. One that
//! ends in `_saturation` lowers a price for each unit that the seat already has.

macro_rules! weights {
    ($($(#[$meta:meta])* $name:ident = $value:expr,)*) => {
        /// A heuristic that scores each legal action on its own, without looking ahead.
        ///
        /// ```
        /// # use nucleum_core::*;
        /// # let json = std::fs::read_to_string("tests/data/base-4-players.json")?;
        /// # let rules = std::sync::Arc::new(Rules::from_json(&json)?);
        /// # let state = State::new(&rules, &Settings::default())?;
        /// # let mut game = Game::new(rules.clone(), state, 7, Chance::Sampled);
        /// use nucleum_core::bots::Greedy;
        ///
        /// while let Node::Decision(seat) = game.node() {
        ///     let legal = game.legal_actions();
        ///     game.apply(Greedy::TUNED.choose(game.state(), &rules, seat, legal, 0))?;
        /// }
        /// assert!(game.state().is_over());
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub struct Greedy {
            $($(#[$meta])* pub(super) $name: f32,)*
        }

        impl Greedy {
            /// The weights that the built-in bots play with.
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// Each weight with its name, for tuning.
            pub fn weights(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

weights! {
    /// A player's turns in a typical game. The `_early` weights fade to 0 over them.
    length = 26.000,
    thaler = 0.064,
    thaler_early = 2.878,
    thaler_saturation = 0.411,
    worker = 0.414,
    worker_early = 1.158,
    worker_saturation = 0.394,
    cube = 0.323,
    cube_early = 0.458,
    token = 0.557,
    token_early = 0.357,
    thaler_income = 0.274,
    thaler_income_early = 2.845,
    worker_income = 0.407,
    worker_income_early = 2.024,
    vp_income = 0.699,
    vp_income_early = 2.340,
    technology = 1.244,
    technology_early = 1.207,
    lasting_technology = 2.336,
    goal = 0.213,
    tile = 0.369,
    tile_early = 30.213,
    tile_saturation = 0.526,
    tile_modifier = 0.341,
    /// The flat price of any action that a reward gives.
    action = 13.596,
    /// A bonus that orders a gain before the action that it can pay for.
    gain_first = 0.578,

    contract_progress = 0.924,
    purple_progress = 1.011,
    contract_distance = 1.168,
    contract_taking = 1.172,
    contract_taking_early = 0.145,
    contract_reach = 0.310,
    milestone = 1.283,
    milestone_early = 1.030,
    milestone_marker = 1.118,

    /// The chance that a new Building gets energized.
    chance_base = 0.372,
    chance_early = 0.179,
    chance_per_need = 0.414,
    chance_per_power = -0.117,
    chance_per_backlog = 0.497,
    building = -0.117,
    government = 2.606,
    powered_site = 2.113,
    capital = 0.728,
    energize = 0.001,
    coal_cost_factor = 8.058,
    mine = -0.084,
    mine_early = 0.551,
    first_mine = 1.195,
    fuelled_mine = 1.175,
    turbine = 0.012,
    turbine_early = 0.811,
    turbine_electricity = 4.835,
    nuclear_turbine = 0.377,
    pair = 0.450,
    coal_mine = 1.554,
    boat = 2.001,

    railway = -0.078,
    railway_early = 0.544,
    own_match = 0.872,
    rival_match = 1.733,
    new_city = 0.320,
    new_city_early = 1.353,
    free_site = 1.246,
    line = 4.335,
    line_to_grid = 0.796,
    line_to_building = 1.615,
    inauguration = 1.467,
    last_of_its_kind = 11.795,
    small_pool = 1.634,

    play = -0.391,
    second_half = 1.407,
    fulfilment = 3.448,
    recharge = -8.068,
    recharge_income = 1.358,
    recharge_tiles = 1.624,
    recharge_marker = 0.237,
    recharge_late = 0.040,
    marker_height = 0.374,
    marker_growth = 5.729,
    nucleum = 6.874,
}
