//! Numbers that are grouped by their separators, as in `0 0, 4 0` and `[0, 0; 4, 0]`.

use super::tree::{Group, Joint, Node};
use crate::formats::error::Fault;
use crate::wording::msg;

/// The rows of a list of nothing but numbers, if its separators are of more than one kind.
pub fn rows<'n, 'a>(nodes: &'n [Node<'a>], is_outline: bool) -> Result<Option<Vec<&'n [Node<'a>]>>, Fault> {
    if nodes.iter().skip(1).any(|node| node.label.is_some()) || nodes.iter().any(|node| node.number().is_none()) {
        return Ok(None);
    }
    let joints = || nodes.iter().skip(1).map(|node| node.joint);
    let (Some(weakest), Some(strongest)) = (joints().min(), joints().max()) else { return Ok(None) };
    let has = |wanted| joints().any(|joint| joint == wanted);
    if weakest == Joint::TightComma && strongest == Joint::Comma && could_be_thousands(nodes) {
        return Err(nodes[0].spot.fault(msg!("read-thousands-commas")));
    }
    if weakest == strongest || !has(Joint::Space) && !has(Joint::Semicolon) {
        return Ok(None);
    }
    // WKT may have no space after its commas: `0 0,4 0,4 4`.
    let is_wkt_style = nodes[1].joint == Joint::Space && strongest != Joint::Semicolon;
    let parts_rows = |joint: Joint| if is_wkt_style { joint != Joint::Space } else { joint == strongest };
    let could_be_decimals = weakest == Joint::TightComma
        && !has(Joint::Comma)
        && nodes.iter().filter_map(Node::number).all(|number| number.is_whole)
        && !nodes[1..].windows(2).any(|two| two.iter().all(|node| node.joint == Joint::TightComma));
    if could_be_decimals && !is_outline {
        return Err(nodes[0].spot.fault(msg!("read-decimal-commas")));
    }
    Ok(Some(nodes.chunk_by(|_, next| !parts_rows(next.joint)).collect()))
}

/// Whether it could be a point with decimal commas, as C# prints `(1,50, 2,25)` in many countries.
pub fn is_point_with_commas(group: &Group) -> bool {
    let are_whole = || group.items.iter().all(|node| node.number().is_some_and(|number| number.is_whole));
    let joints = group.items.iter().skip(1).map(|node| node.joint);
    group.close == ')'
        && !group.is_call
        && joints.eq([Joint::TightComma, Joint::Comma, Joint::TightComma])
        && are_whole()
}

/// As in `[1,234.5, 27, 18]`. Commas that alternate, as in `[100,200, 300,200]`, make points.
fn could_be_thousands(nodes: &[Node]) -> bool {
    let is_tight = |node: &Node| node.joint == Joint::TightComma;
    let alternates =
        nodes.len().is_multiple_of(2) && (1..nodes.len()).all(|index| is_tight(&nodes[index]) == (index % 2 == 1));
    let is_group = |two: &[Node]| match (two[0].number(), two[1].number()) {
        (Some(high), Some(low)) => high.is_whole && high.value.abs() < 1000.0 && (100.0..1000.0).contains(&low.value),
        _ => false,
    };
    !alternates && nodes.windows(2).filter(|two| is_tight(&two[1])).all(is_group)
}
