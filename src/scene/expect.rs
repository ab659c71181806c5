//! What some other program said about a pair.

use crate::Relation;
use glam::DVec2;

/// The three forms are kept apart, so that each is saved as it was written.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Expect {
    Relation(Relation),
    Meets(bool),
    Claims(Claims),
}

/// The fields of an `expect` object. A program gives any of them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Claims {
    pub meet: Option<bool>,
    pub relation: Option<Relation>,
    /// B's push.
    pub push: Option<DVec2>,
    /// In the order of [`Quantity::ALL`].
    pub quantities: [Option<f64>; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Depth,
    Distance,
    Area,
    Iou,
}

impl Quantity {
    pub const ALL: [Self; 4] = [Self::Depth, Self::Distance, Self::Area, Self::Iou];

    /// Its field in an `expect` object.
    pub fn key(self) -> &'static str {
        match self {
            Self::Depth => "depth",
            Self::Distance => "distance",
            Self::Area => "area",
            Self::Iou => "iou",
        }
    }
}

impl Expect {
    pub fn claims(self) -> Claims {
        match self {
            Self::Relation(relation) => Claims { relation: Some(relation), ..Claims::default() },
            Self::Meets(meet) => Claims { meet: Some(meet), ..Claims::default() },
            Self::Claims(claims) => claims,
        }
    }

    /// Whether the verdict is right. The push and the measures take [`super::Scene::differences`].
    pub fn is_met_by(self, relation: Relation) -> bool {
        let claims = self.claims();
        claims.relation.is_none_or(|said| said == relation) && claims.meet.is_none_or(|said| said == relation.meets())
    }
}

impl Claims {
    /// The verdict, from whichever field gives one.
    pub fn meets(&self) -> Option<bool> {
        self.meet.or(self.relation.map(Relation::meets))
    }

    /// The push, unless it only fills its place beside a verdict of "apart".
    pub fn meant_push(&self) -> Option<DVec2> {
        self.push.filter(|_| self.meets() != Some(false))
    }

    /// A quantity, unless the verdict leaves it no meaning: programs put a signed length there, or anything.
    pub fn meant(&self, quantity: Quantity) -> Option<f64> {
        let is_meant = match quantity {
            Quantity::Depth => self.meets() != Some(false),
            Quantity::Distance => self.meets() != Some(true),
            Quantity::Area | Quantity::Iou => true,
        };
        self.quantities[quantity as usize].filter(|_| is_meant)
    }

    /// Whether there is more to compare than the verdict.
    pub fn has_numbers(&self) -> bool {
        self.meant_push().is_some() || Quantity::ALL.into_iter().any(|quantity| self.meant(quantity).is_some())
    }
}
