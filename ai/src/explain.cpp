#include <sandtable/ai/explain.hpp>

namespace sandtable::ai {

float sum(const Terms& terms) {
    float total = 0;
    for (const Term& term : terms) {
        total += term.value;
    }
    return total;
}

float product(const Terms& terms) {
    float total = 1;
    for (const Term& term : terms) {
        total *= term.value;
    }
    return total;
}

TermText describe(TermId term) {
    switch (term) {
    case TermId::InView: return {"in view", "The target can be seen, and how much of him shows."};
    case TermId::Nearness: return {"near", "Nearer targets matter more."};
    case TermId::Danger: return {"danger", "The target is facing this way."};
    case TermId::Wounded: return {"wounded", "The target looks hurt."};
    case TermId::Freshness: return {"fresh", "How recent the news of the target is."};
    case TermId::Assigned: return {"assigned", "The squad wants this one kept busy."};
    case TermId::Courage: return {"courage", "What the squad's courage adds to its side, or takes away."};
    case TermId::Current: return {"current", "A bonus that keeps the soldier on his target."};
    case TermId::Protection: return {"protection", "Shelter from the main threats."};
    case TermId::LineOfFire: return {"line of fire", "A clear shot at a main threat."};
    case TermId::Ordered: return {"order", "Distance from the place that he was ordered to."};
    case TermId::Lane: return {"lane", "Distance outside his lane."};
    case TermId::Zone: return {"zone", "Distance outside the zone that he has to hold."};
    case TermId::Travel: return {"travel", "The distance to run."};
    case TermId::Crowding: return {"crowding", "Nearness to a friend's spot."};
    case TermId::Staying: return {"staying", "A bonus that keeps the soldier in his spot."};
    case TermId::Suitability: return {"usage", "How well the weapon suits the job."};
    case TermId::Range: return {"range", "How well the weapon suits the distance."};
    case TermId::LowRounds: return {"low rounds", "Under a tenth of a magazine is loaded."};
    case TermId::LowSupply: return {"low supply", "Under half a magazine is left, and no clips."};
    case TermId::Empty: return {"empty", "It needs a reload and there is no time for one."};
    case TermId::Opportunity: return {"opportunity", "How good a mark the target is for a lobbed weapon."};
    case TermId::Obstacle: return {"obstacle", "Something stands between, and this will not go through it."};
    case TermId::Water: return {"water", "Water smothers a blast, and slows a charge."};
    case TermId::Predicted:
        return {"predicted", "The target is only predicted, which wastes a slow, precise shot."};
    case TermId::Noise: return {"noise", "It would give him away."};
    case TermId::SwitchTime: return {"switch time", "There is little time to change weapons or wind one up."};
    case TermId::Thrift:
        return {"thrift", "Late in a fight, with ammunition short, long bursts cost too much."};
    case TermId::Armour:
        return {"armour", "How much of its damage gets through the target's armour, against his best."};
    case TermId::Rounds: return {"weaker rounds", "He carries the same gun with rounds that do more damage."};
    case TermId::WayRound:
        return {"way round",
                "The length of the way there, with each metre in the enemy's view counted twice."};
    case TermId::Depth: return {"abreast", "How far round the enemy's side the place lies."};
    case TermId::Clearance: return {"clearance", "Distance from the nearest enemy."};
    case TermId::Novelty: return {"not yet searched", "Distance from the places that they have been to."};
    case TermId::Crossfire: return {"crossfire", "The angle between his fire and that of the others."};
    case TermId::Outflanks: return {"outflanks", "How many of the enemy have no cover from there."};
    case TermId::NearLeader:
        return {"near leader", "How far the place is from where a companion should keep."};
    case TermId::BehindLeader:
        return {"behind leader", "How well the place keeps him clear of where the leader looks and goes."};
    case TermId::Trail: return {"trail", "Distance from where the enemy was last known to be."};
    case TermId::Rate: return {"rate", "Votes times the seconds between shots."};
    case TermId::Damage: return {"damage", "Votes times the damage of one shot."};
    case TermId::Dps: return {"dps", "Votes times the damage a second."};
    case TermId::Speed: return {"speed", "Votes times the speed of the projectile."};
    case TermId::Spread: return {"spread", "Votes times the spread."};
    case TermId::Precision: return {"precision", "Votes times one minus the spread."};
    case TermId::Splash: return {"splash", "Votes for a weapon with a blast."};
    case TermId::Potential:
        return {"potential", "The damage of one shot, voted for by the ammunition that is left."};
    case TermId::Reach: return {"reach", "Votes times how well it suits the distance."};
    case TermId::TimeToHit: return {"time to hit", "Votes times how long a shot takes to arrive."};
    case TermId::SelfSplash: return {"self splash", "Votes times how near the blast would come to him."};
    case TermId::Custom: return {"script", "The score that the selector gave."};
    case TermId::Need: return {"need", "How much he wants it."};
    case TermId::Risk: return {"risk", "The enemy can shoot at the place."};
    case TermId::Posture: return {"stance", "Crouching steadies him."};
    case TermId::Zoom: return {"zoom", "A scope steadies him, though it slows his tracking."};
    case TermId::Skill: return {"skill", "The error that remains when all else has settled."};
    case TermId::Tracking: return {"tracking", "Falls with time on target."};
    case TermId::Visibility: return {"visibility", "Part of the target is hidden."};
    case TermId::OwnMotion: return {"moving", "The soldier's own speed."};
    case TermId::TargetMotion: return {"target moving", "The target's speed across the line of fire."};
    case TermId::Recoil: return {"recoil", "The kick of recent shots."};
    case TermId::Flinch: return {"hit", "The soldier has just been hit."};
    case TermId::Suppression: return {"suppression", "Rounds are passing close by."};
    case TermId::Own: return {"own", "His own strength: weapon, armour, wounds, suppression and confidence."};
    case TermId::Friends:
        return {"friends", "Friends nearby, scaled by their confidence, and panicked enemies."};
    case TermId::Kills: return {"kills", "Enemies known to have fallen, fading with time."};
    case TermId::Enemies:
        return {"enemies", "Known enemies, scaled by their confidence, and panicked friends."};
    case TermId::Unseen: return {"unseen", "Enemies presumed to be near, early in a fight."};
    case TermId::Losses: return {"losses", "Friends who have fallen, fading with time."};
    case TermId::Unarmed: return {"unarmed", "He has nothing left to fight with."};
    case TermId::Practice:
        return {"practice", "His aim at a player gets better for as long as the player keeps moving."};
    case TermId::PassivePlayer:
        return {"passive player", "A player who stands still, hides or has been hit."};
    case TermId::Player: return {"player", "A player, and the pressure that he puts on."};
    case TermId::PlayerStill: return {"not moving", "Builds while the player stays in one place."};
    case TermId::PlayerHiding: return {"behind cover", "Builds while the player keeps behind something."};
    case TermId::PlayerHit: return {"been hit", "The player has been seen to be wounded, fading with time."};
    case TermId::PlayerMatch:
        return {"a match for us", "However many they are, a lone player is taken to be as strong."};
    case TermId::CoverBlown:
        return {"cover invalidated", "The player has got round his cover, fading with time."};
    case TermId::Targeted: return {"targeted", "Builds while the player aims at him."};
    case TermId::Melee: return {"melee", "The player has come to blows with one of them, fading with time."};
    case TermId::PlayerSprints:
        return {
            "holds for a sprint",
            "He keeps his place and fires while the player sprints, for this many seconds more at least."};
    case TermId::PlayerFlanks:
        return {"player flanks", "His squad counts the player as a flanker, for this many seconds more."};
    case TermId::AwayFromZone:
        return {"away from zone", "Doubt that builds outside the squad's defend zone."};
    }
    return {};
}

std::string_view describe(Reason reason) {
    switch (reason) {
    case Reason::None: return "";
    case Reason::NoTarget: return "no target";
    case Reason::TargetHidden: return "target out of sight";
    case Reason::LettingHimCome: return "waiting for a closer shot";
    case Reason::WaitingForShot: return "unnoticed, so taking his time";
    case Reason::InWater: return "would discharge in water";
    case Reason::MissesTarget: return "lands too far off";
    case Reason::BouncesBack: return "could bounce back";
    case Reason::LastResort: return "nothing else will do";
    case Reason::ToppingUp: return "to reload it in the lull";
    case Reason::NeedsAmmo: return "short of ammunition";
    case Reason::BetterWeapon: return "a better weapon";
    case Reason::ClosingIn: return "closing to his weapon's range";
    case Reason::BackingOff: return "too close for his weapon";
    case Reason::Reacting: return "reacting";
    case Reason::Turning: return "turning to the target";
    case Reason::AimSettling: return "aim is settling";
    case Reason::AllyInLine: return "ally in line";
    case Reason::LineBlocked: return "line is blocked";
    case Reason::BurstPause: return "between bursts";
    case Reason::Reloading: return "reloading";
    case Reason::Switching: return "changing weapon";
    case Reason::Pinned: return "pinned down";
    case Reason::Ducking: return "behind cover";
    case Reason::DrawingFire: return "down while others answer";
    case Reason::BreakingContact: return "breaking contact";
    case Reason::Sprinting: return "sprinting";
    case Reason::Dodging: return "dodging a grenade";
    case Reason::Throwing: return "throwing";
    case Reason::Dummy: return "is a dummy";
    case Reason::InPosition: return "in position";
    case Reason::CoveringOthers: return "covering the others";
    case Reason::WaitingForTurn: return "waiting his turn";
    case Reason::RoutePending: return "waiting for a route";
    case Reason::NoRoute: return "no good route";
    case Reason::Reserved: return "taken by a friend";
    case Reason::InNeutralArea: return "past the frontline";
    case Reason::GrenadeNear: return "grenade nearby";
    case Reason::EnemyTooClose: return "enemy too close";
    case Reason::NoAmmo: return "no ammunition";
    case Reason::WrongUsage: return "unfit for the job";
    case Reason::OutOfReach: return "out of reach";
    case Reason::SelfInBlast: return "too close to the blast";
    case Reason::FriendInBlast: return "friend in blast";
    case Reason::ArcBlocked: return "no clear arc";
    case Reason::ThrewRecently: return "one was just thrown";
    case Reason::TargetUncertain: return "target's place is unsure";
    case Reason::OnTheMove: return "not in position";
    case Reason::BestScore: return "best score";
    case Reason::TargetGone: return "last target is gone";
    case Reason::NewOrder: return "new order";
    case Reason::CoverFlanked: return "cover was flanked";
    case Reason::NoLineOfFire: return "no line of fire";
    case Reason::BetterSpot: return "a better spot";
    case Reason::MoveFailed: return "the way was blocked";
    case Reason::FriendFell: return "a friend fell";
    case Reason::EnemyFell: return "an enemy fell";
    case Reason::OddsChanged: return "the odds changed";
    case Reason::HasGoal: return "has a goal";
    case Reason::HasZones: return "has zones to hold";
    case Reason::GoalReached: return "goal reached";
    case Reason::NothingToHold: return "nothing to hold";
    case Reason::ContactMade: return "contact";
    case Reason::ContactLost: return "contact lost";
    case Reason::LineFormed: return "line is formed";
    case Reason::OutOfTime: return "no more time to form up";
    case Reason::OutOfLine: return "soldiers are out of line";
    case Reason::Confident: return "squad is confident";
    case Reason::Worried: return "squad is worried";
    case Reason::ConfidenceFaded: return "confidence faded";
    case Reason::ConfidenceReturned: return "confidence returned";
    case Reason::ReachedHome: return "reached home";
    case Reason::Cornered: return "nowhere to run";
    case Reason::Recovering: return "getting over a wound";
    case Reason::WaitingToRush: return "waiting for a chance to rush";
    case Reason::BadlyHurt: return "badly hurt";
    case Reason::InTheOpen: return "under fire in the open";
    case Reason::BackToZone: return "back to its zone, to recover";
    case Reason::CutOff: return "cut off from home";
    case Reason::OpenFlank: return "the enemy's flank is open";
    case Reason::FlankOver: return "the flank has run its course";
    case Reason::Bounding: return "his half's turn";
    case Reason::EdgingForward: return "the line edges forward";
    case Reason::OutOfLane: return "back to his lane";
    case Reason::PastTheLine: return "back behind the line";
    case Reason::EnemyInKillZone: return "enemy in the kill zone";
    case Reason::HasPatrol: return "has a patrol to walk";
    case Reason::SomethingAmiss: return "something is amiss";
    case Reason::Glimpsed: return "glimpsed something";
    case Reason::HeardSteps: return "heard footsteps";
    case Reason::Spotted: return "made out an enemy";
    case Reason::HeardShots: return "heard a shot";
    case Reason::Attacked: return "came under attack";
    case Reason::Warned: return "warned by his squad";
    case Reason::AllQuiet: return "all is quiet";
    case Reason::Startled: return "taken by surprise";
    case Reason::NotAlert: return "has noticed no enemy";
    case Reason::PlayerSprinting: return "holding while the player sprints";
    case Reason::HumanControl: return "up to the player";
    case Reason::StandIn: return "stands in for a player";
    case Reason::PostedByRole: return "it has a post for him";
    case Reason::RoleOver: return "handed back to his squad";
    case Reason::HostControl: return "up to the game";
    case Reason::NotDriven: return "no player drives him";
    case Reason::NoGrenadeNear: return "no grenade near";
    case Reason::NotBadlyHurt: return "no fresh, bad wound";
    case Reason::NoLob: return "no lob is worth making";
    case Reason::NothingToFetch: return "nothing worth fetching";
    case Reason::NoPlayerSprinting: return "no player is sprinting";
    case Reason::Fleeing: return "running for his life";
    case Reason::NoBlade: return "his weapon is not for close combat";
    case Reason::MustStay: return "ordered to stay put";
    case Reason::InRange: return "in range for his weapon";
    case Reason::NoOrders: return "has no post";
    case Reason::BackToSpot: return "back to his spot";
    case Reason::Sheltered: return "as sheltered as he was";
    case Reason::HasHadShot: return "has had a shot lately";
    case Reason::LookedLately: return "has just looked for a spot";
    case Reason::NoBetterSpot: return "no better spot";
    case Reason::Suppressed: return "under too much fire";
    case Reason::OnTarget: return "has a target";
    case Reason::NothingAmiss: return "nothing is amiss";
    case Reason::LookingAhead: return "looking where he is going";
    case Reason::Watching: return "watching for the enemy";
    case Reason::RightWeapon: return "has the weapon that he wants";
    case Reason::Loaded: return "has rounds enough";
    case Reason::WantsRounds: return "wants rounds";
    case Reason::ClearShot: return "has a clear shot";
    case Reason::KeepingHeadsDown: return "keeping the enemy down";
    case Reason::ThroughTheWall: return "guessing through a thin wall";
    case Reason::OtherAction: return "busy with another action";
    case Reason::LittleSafer: return "hardly safer than here";
    case Reason::PastTheEnemy: return "the way there passes the enemy";
    case Reason::TurnedOff: return "its weight is 0";
    case Reason::StateChanged: return "the squad's state has changed";
    case Reason::NobodyLeft: return "nobody is left for it";
    case Reason::NoLinkNear: return "no door or climb to deal with";
    case Reason::OpeningDoor: return "opening a door";
    case Reason::Breaching: return "breaching";
    case Reason::Climbing: return "climbing";
    case Reason::Vaulting: return "vaulting";
    case Reason::Dropping: return "dropping down";
    case Reason::Queueing: return "waiting his turn to cross";
    case Reason::Unreachable: return "there is no way to its goal";
    case Reason::GroundChanged: return "a door or wall has changed";
    case Reason::OtherStorey: return "on another storey";
    case Reason::EnemyInRoom: return "an enemy is believed to be in the room";
    case Reason::RoomNotCleared: return "nobody has looked into the room";
    case Reason::RoomClear: return "the room is clear";
    case Reason::WatchingApproach: return "watching a way in";
    case Reason::UnseenShooter: return "shot at by someone too far off to see";
    case Reason::InHisSight: return "in the shooter's sight";
    case Reason::ShortOfTime: return "time is running out";
    case Reason::NoProgress: return "the fight is going nowhere";
    case Reason::SearchedEverywhere: return "has looked everywhere";
    case Reason::FlankSeen: return "the flanker has been seen";
    case Reason::StillInCover: return "the enemy would still have cover";
    case Reason::OrderedBack: return "ordered back under fire";
    case Reason::OpenGround: return "has open ground to cross under fire";
    case Reason::HoldingFire: return "ordered to hold fire";
    case Reason::NotFiredOn: return "has not been fired on";
    case Reason::LyingInWait: return "lying in wait";
    case Reason::KeepingQuiet: return "quiet while the leader is unseen";
    case Reason::Civilian: return "is a civilian";
    case Reason::NeutralInLine: return "a neutral is in line";
    case Reason::Following: return "keeping with the leader";
    case Reason::LeaderPresses: return "the leader presses";
    case Reason::InLeadersLine: return "in the leader's line of fire";
    case Reason::Fearless: return "takes no cover";
    case Reason::HeardGunfire: return "running from gunfire";
    case Reason::Mobbed: return "a mob is closing in";
    case Reason::AwaitingAnswer: return "waiting for the host's rays";
    case Reason::NothingInHand: return "nothing in hand";
    case Reason::InTheWay: return "in the way of others";
    case Reason::EnemyInHome: return "enemy in the home area";
    }
    return {};
}

} // namespace sandtable::ai
