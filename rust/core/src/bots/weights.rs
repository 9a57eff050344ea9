//! What things are worth to the greedy bot, in VP. `examples/tune.rs` finds these by self-play.
//!
//! A weight that ends in `_early` counts in full at the start and not at all at the end. One that
//! ends in `_glut` lowers a price for each unit that the seat already has.

macro_rules! weights {
    ($($(#[$meta:meta])* $name:ident = $value:expr,)*) => {
        /// A heuristic that scores each legal action on its own, without looking ahead.
        #[derive(Debug, Clone, Copy, PartialEq)]
        pub struct Greedy {
            $($(#[$meta])* pub(super) $name: f32,)*
        }

        impl Greedy {
            pub const TUNED: Self = Self { $($name: $value,)* };

            /// Each weight with its name, for tuning.
            pub fn weights(&mut self) -> Vec<(&'static str, &mut f32)> {
                vec![$((stringify!($name), &mut self.$name),)*]
            }
        }
    };
}

weights! {
    /// A player's turns in a usual game. What is "early" fades to nothing over them.
    length = 26.0,
    thaler = 0.3,
    thaler_early = 0.7,
    thaler_glut = 0.05,
    worker = 0.5,
    worker_early = 1.0,
    worker_glut = 0.1,
    cube = 0.6,
    cube_early = 0.8,
    token = 0.3,
    token_early = 0.1,
    thaler_income = 0.8,
    thaler_income_early = 1.5,
    worker_income = 0.8,
    worker_income_early = 1.2,
    vp_income = 1.0,
    vp_income_early = 1.5,
    technology = 1.5,
    technology_early = 1.5,
    lasting_technology = 2.0,
    goal = 1.0,
    tile = 0.5,
    tile_early = 5.0,
    tile_glut = 0.15,
    tile_modifier = 0.3,
    /// Any action that a reward gives.
    action = 2.5,
    /// A gain comes before the action that it can pay for.
    gain_first = 1.0,

    contract_progress = 0.6,
    purple_progress = 0.3,
    contract_distance = 0.7,
    contract_taking = 0.7,
    contract_taking_early = 0.3,
    contract_reach = 0.5,
    milestone = 0.5,
    milestone_early = 3.0,
    milestone_marker = 0.8,

    /// The chance that a new Building gets energized.
    lit = 0.5,
    lit_early = 0.6,
    lit_need = 0.06,
    lit_power = 0.05,
    lit_backlog = 0.12,
    building = 0.0,
    government = 3.0,
    powered_site = 1.5,
    capital = 0.6,
    energize = 0.5,
    coal_scruple = 1.0,
    mine = 0.0,
    mine_early = 1.0,
    first_mine = 1.0,
    fuelled_mine = 1.5,
    turbine = 0.0,
    turbine_early = 1.5,
    turbine_electricity = 1.5,
    nuclear_turbine = 1.0,
    pair = 0.4,
    coal_mine = 3.0,
    boat = 2.0,

    railway = -1.0,
    railway_early = 1.0,
    own_match = 0.9,
    rival_match = 1.0,
    new_city = 0.3,
    new_city_early = 1.5,
    free_site = 0.3,
    line = 0.5,
    line_to_grid = 1.5,
    line_to_building = 2.0,
    inauguration = 1.0,
    last_of_its_kind = 2.0,
    small_pool = 0.5,

    play = 0.0,
    second_half = 0.9,
    fulfilment = 0.8,
    recharge = -8.0,
    recharge_income = 0.4,
    recharge_tiles = 0.7,
    recharge_marker = 0.3,
    recharge_late = 0.0,
    marker_height = 0.1,
    marker_growth = 2.0,
    nucleum = 2.0,
}
