//! The ribbons, and the feat that each is given for.

use crate::garden::ids;

ids! {
    /// Something that can be counted, and that no player is ever shut out of doing more of.
    Feat {
        Pulled = 0,
        Field = 1,
        Bosses = 2,
        Lords = 3,
        Kings = 4,
        Harvest = 5,
        Chain = 6,
        Crops = 7,
        CropKinds = 8,
        Moles = 9,
        PestKinds = 10,
        Crowns = 11,
        Keepsakes = 12,
        BestDay = 13,
        Contraptions = 14,
        Leaps = 15,
        Mended = 16,
        FairMedals = 17,
        FairGolds = 18,
        Finale = 19,
        HardYears = 20,
        Stars = 21,
        Level = 22,
        Dailies = 23,
        Streak = 24,
        DailyGolds = 25,
        DailyMedals = 26,
        Trips = 27,
        Areas = 28,
        Gear = 29,
        Jobs = 30,
        RanchStars = 31,
    }

    Mode {
        Story = 0,
        Arcade = 1,
        Daily = 2,
        Valley = 3,
        Ranch = 4,
    }
}

impl Feat {
    pub fn mode(self) -> Mode {
        match self {
            Self::Stars | Self::Level => Mode::Arcade,
            Self::Dailies | Self::Streak | Self::DailyGolds | Self::DailyMedals => Mode::Daily,
            Self::Trips | Self::Areas | Self::Gear => Mode::Valley,
            Self::Jobs | Self::RanchStars => Mode::Ranch,
            _ => Mode::Story,
        }
    }

    /// Whether to name it would give the ending away.
    pub fn is_secret(self) -> bool {
        matches!(self, Self::Finale | Self::HardYears)
    }
}

macro_rules! ribbons {
    ($($ribbon:ident = $number:literal: $feat:ident),* $(,)?) => {
        ids! {
            /// An achievement. The tuning says how much of its feat it asks for.
            Ribbon { $($ribbon = $number),* }
        }

        impl Ribbon {
            pub fn feat(self) -> Feat {
                match self { $(Self::$ribbon => Feat::$feat),* }
            }
        }
    };
}

ribbons! {
    GreenThumb = 0: Pulled,
    ScourgeOfWeeds = 1: Pulled,
    OverTheGate = 2: Field,
    OffTheMap = 3: Field,
    LordToppler = 4: Bosses,
    WhosWho = 5: Lords,
    Kingfall = 6: Kings,
    FreshStart = 7: Harvest,
    OldHand = 8: Harvest,
    FirstBang = 9: Chain,
    Fireworks = 10: Chain,
    Showstopper = 11: Chain,
    MarketGardener = 12: Crops,
    FullTin = 13: CropKinds,
    MolePatrol = 14: Moles,
    Naturalist = 15: PestKinds,
    CrownCollector = 16: Crowns,
    TreasureHunter = 17: Keepsakes,
    FullAttic = 18: Keepsakes,
    Millionaire = 19: BestDay,
    Tinkerer = 20: Contraptions,
    SpringHeeled = 21: Leaps,
    Handy = 22: Mended,
    HomeAgain = 23: Mended,
    Fairgoer = 24: FairMedals,
    BestInShow = 25: FairGolds,
    MissedABit = 26: Finale,
    HardWinter = 27: HardYears,
    FiveWinters = 28: HardYears,
    FirstStars = 29: Stars,
    Constellation = 30: Stars,
    MilkyWay = 31: Stars,
    Gatecrasher = 32: Level,
    HalfwayHouse = 33: Level,
    EndOfTheRoad = 34: Level,
    EarlyBird = 35: Dailies,
    Regular = 36: Dailies,
    RainOrShine = 37: Streak,
    BeatGrandpa = 38: DailyGolds,
    Mantelpiece = 39: DailyMedals,
    DayTripper = 40: Trips,
    WellTravelled = 41: Trips,
    Pathfinder = 42: Areas,
    ValleyLegend = 43: Areas,
    DressedToTill = 44: Gear,
    GoodNeighbour = 45: Jobs,
    OddJobs = 46: Jobs,
    Spotless = 47: RanchStars,
}
