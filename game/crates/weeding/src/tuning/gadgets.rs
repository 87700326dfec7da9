//! The `[gadgets]` table: how each contraption works, whatever its level. `tuning.toml` explains
//! each key.

use serde::{Deserialize, Serialize};

use super::bounds::{share, within};
use crate::Gadget;

/// No file can hold the default, since every number must be more than 0.
fn is_absent<T: Default + PartialEq>(table: &T) -> bool {
    *table == T::default()
}

macro_rules! tables {
    ($($key:ident: $name:ident { $($field:ident),* }),* $(,)?) => {
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct GadgetRules {
            #[serde(deserialize_with = "share")]
            pub regrowth: f64,
            #[serde(deserialize_with = "within::<_, 0, 100>")]
            pub coins: f64,
            $(#[serde(default, skip_serializing_if = "is_absent")] pub $key: $name),*
        }

        impl GadgetRules {
            /// Whether the file leaves out a table that this contraption needs.
            pub(crate) fn lacks(&self, gadget: Gadget) -> bool {
                $((gadget == Gadget::$name && is_absent(&self.$key)))||*
            }
        }
        $(
            #[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
            #[serde(deny_unknown_fields)]
            pub struct $name { $(#[serde(deserialize_with = "super::bounds::positive")] pub $field: f64),* }
        )*
    };
}

tables! {
    sprinkler: Sprinkler { interval },
    goat: Goat { speed, interval },
    scarecrow: Scarecrow { interval, reach, stays },
    spore_chain: SporeChain { reach },
    quake_boots: QuakeBoots { stomps, reach },
    scythe: Scythe { travel, reach },
    beehive: Beehive { speed, interval, damage },
    tractor: Tractor { speed, interval },
    truffle_pig: TrufflePig { speed, interval },
    rain_cloud: RainCloud { speed },
    popping_burrs: PoppingBurrs { reach },
    butterfly: Butterfly { speed, interval },
    lemonade: Lemonade { interval },
    windmill: Windmill { interval },
    giant_pumpkin: GiantPumpkin { interval, reach, seeds },
}
