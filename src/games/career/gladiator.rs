//! A member's career and stable, loaded together.

use jiff::Timestamp;

use super::rules::loot::{FIRST_POWER, FIRST_WEAPON};
use super::rules::names::{face, gladiator_name};
use super::rules::{Career, CareerRules};
use super::store;
use super::store::fights::{Loaded, StoredFight};
use crate::chat::request::Request;
use crate::chat::text::bold;
use crate::games::arena::picture::Figure;
use crate::games::arena::rules::combat::WeaponKind;
use crate::games::arena::rules::finds::Find;
use crate::games::arena::rules::property::Actor;
use crate::games::arena::rules::{Build, Costume, Fighter, FighterId, Weapon, WeaponId};
use crate::games::arena::store::{self as stables, Owner, StoredStable};
use crate::hall::{Context, Result};
use crate::input::name::{Name, numbered};
use crate::localised;
use crate::rules::ids::MemberKey;
use crate::store::Tx;

pub struct Gladiator {
    pub member: MemberKey,
    pub career: Career,
    pub stable: StoredStable,
    /// The career's number in the server. None until it is first saved.
    number: Option<i64>,
}

/// A member's paid bouts as they stand now.
pub struct BoutsLeft {
    pub count: i64,
    pub next_fill: Timestamp,
}

impl Gladiator {
    pub async fn load(tx: &mut Tx, member: MemberKey) -> Result<Self> {
        let (number, career) = store::load(tx, member).await?.unzip();
        let stable = stables::load(tx, Owner::Member(member)).await?;
        Ok(Self { member, career: career.unwrap_or_default(), stable, number })
    }

    /// The caller's gladiator. Refuses if they have none, as when a button is older than a reset.
    pub async fn of_caller(cx: &mut Context, request: &Request) -> Result<Self> {
        let none = || localised!("career-no-gladiator");
        let member = cx.tx.find(request.caller.id).await?.ok_or_else(none)?;
        let gladiator = Self::load(&mut cx.tx, member).await?;
        gladiator.fighter()?;
        Ok(gladiator)
    }

    /// The caller's gladiator, who is about to fight. The first time, they are given whatever they lack.
    pub async fn entering(cx: &mut Context, request: &Request) -> Result<Self> {
        let member = cx.tx.get_or_create_member(&request.caller).await?.key;
        let mut me = Self::load(&mut cx.tx, member).await?;
        if me.is_new() {
            if me.stable.fighters.is_empty() {
                me.recruit(&mut cx.tx).await?;
            }
            let id = WeaponId(stables::new_ids(&mut cx.tx, 1).await?);
            me.stable.weapons.push(Weapon::found(id, FIRST_WEAPON, FIRST_POWER));
            me.career.collect(FIRST_WEAPON);
            if me.stable.gladiators_weapon().is_none() {
                let fighter = me.fighter()?.id;
                me.stable.arm(id, fighter)?;
            }
            me.save(&mut cx.tx).await?;
        }
        me.fighter()?;
        Ok(me)
    }

    /// True until the member has had their first weapon, which is given once.
    pub fn is_new(&self) -> bool {
        !self.career.found.contains(&FIRST_WEAPON)
    }

    pub fn fighter(&self) -> Result<&Fighter> {
        Ok(self.stable.gladiator().ok_or_else(|| localised!("career-no-gladiator"))?)
    }

    /// The kind of the gladiator's weapon, and the weapon itself if it is a found one.
    pub fn arms(&self) -> (Option<WeaponKind>, Option<Find>) {
        let weapon = self.stable.gladiators_weapon();
        (weapon.map(|weapon| weapon.kind), weapon.and_then(Weapon::find))
    }

    pub fn figure(&self) -> Result<Figure> {
        let (weapon, find) = self.arms();
        let costume = Costume { look: self.fighter()?.look, level: self.career.level().number };
        Ok(Figure::Gladiator { costume, weapon, find })
    }

    /// The gladiator's face and name, escaped and in bold.
    pub fn heading(&self) -> Result<String> {
        self.fighter().map(|fighter| format!("{} {}", face(fighter.look), bold(&fighter.name)))
    }

    /// Adds a fighter with a made-up name and the standard build.
    pub async fn recruit(&mut self, tx: &mut Tx) -> Result<()> {
        let id = FighterId(stables::new_ids(tx, 1).await?);
        let mut name = gladiator_name(self.number(tx).await? as usize - 1);
        if tx.blocklist().await?.rules_out(&name) {
            name = Name::trusted(numbered(id));
        }
        self.stable.recruit(Actor::Member, id, name, Build::STANDARD)?;
        Ok(())
    }

    /// Adds the paid bouts of the days that have begun. A member who was forgotten a short while ago has none.
    pub async fn refill_bouts(&mut self, tx: &mut Tx, rules: CareerRules) -> Result<BoutsLeft> {
        if let Some(until) = tx.restricted_until(self.member).await? {
            return Ok(BoutsLeft { count: 0, next_fill: until });
        }
        let today = tx.settings.today(tx.now);
        self.career.bouts.fill(rules.bout_rate(), tx.now, today);
        Ok(BoutsLeft { count: self.career.bouts.left, next_fill: self.career.bouts.next_fill(today) })
    }

    /// A fight that has just begun, as it would be loaded.
    pub fn in_fight<D>(&self, stored: StoredFight<D>) -> Loaded<D> {
        let gladiator = self.stable.gladiator().map(|fighter| (fighter.name.to_string(), fighter.look));
        Loaded { stored, career: self.career.clone(), gladiator }
    }

    pub async fn number(&mut self, tx: &mut Tx) -> Result<i64> {
        let number = match self.number {
            Some(number) => number,
            None => store::new_number(tx).await?,
        };
        Ok(*self.number.insert(number))
    }

    pub async fn save(&mut self, tx: &mut Tx) -> Result<()> {
        let number = self.number(tx).await?;
        store::save(tx, self.member, number, &self.career);
        let level = self.career.level().number;
        self.stable.fighters.iter_mut().for_each(|fighter| fighter.level = level);
        stables::save(tx, &mut self.stable);
        Ok(())
    }
}
