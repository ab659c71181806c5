//! The pasted text with its numbers marked, and picking them by hand.

use super::*;
use crate::Owner;
use crate::geometry::Aabb;

impl User {
    fn roles(&self) -> Vec<String> {
        let view = self.editor.workspace().history().paste().unwrap();
        let role = |index| view.role(index).map(|(shape, role)| format!("{shape} {}", Language::En.say(&role)));
        (0..view.numbers.len()).map(|index| role(index).unwrap_or_default()).collect()
    }

    fn picking(text: &str) -> Self {
        let mut user = Self::with(text);
        assert_eq!(user.question()[1], "Pick out the numbers");
        user.run(AppCommand::Choose(0));
        user
    }

    fn take(&mut self, indices: impl IntoIterator<Item = usize>) {
        indices.into_iter().for_each(|index| self.run(PasteCommand::Take(index)));
    }
}

#[test]
fn each_number_of_a_paste_is_marked_with_its_shape() {
    let mut user = User::with(UPRIGHT);
    user.paste("# frame 7\n((41, 27.5), (18, 6), -22)");
    let shapes = Vec::from_iter(user.roles().iter().map(|role| role.chars().next()));
    assert_eq!(shapes, [None, Some('1'), Some('1'), Some('1'), Some('1'), Some('1')]);
    assert_eq!(user.roles()[3], "1 width");
    user.run(EditCommand::Undo);
    assert!(user.editor.workspace().history().paste().is_none());
}

#[test]
fn a_refused_paste_is_picked_by_hand_with_the_picture_live() {
    let mut user = User::picking("Wall<half 3 by 1 at 10 20, turned 1.5> * k + Ball<r 2 at 11 25>");
    user.run(PasteCommand::SetForm(PickForm::CenterAndHalfSize));
    user.take([2, 3, 0, 1]);
    assert_eq!(user.scene().a.bounds(), Aabb { min: dvec2(7.0, 19.0), max: dvec2(13.0, 21.0) });
    user.take([4]);
    user.run(PasteCommand::SetUnit(AngleUnit { is_radians: true, is_reversed: true }));
    assert_eq!(user.scene().a.kind().pose().unwrap().angle, -1.5_f64.to_degrees());

    user.run(PasteCommand::Choose(Owner::B));
    user.run(PasteCommand::SetForm(PickForm::Circle));
    user.take([6, 7, 5]);
    assert_eq!((user.scene().b.corners(), user.scene().b.radius()), (&[dvec2(11.0, 25.0)][..], 2.0));
    assert_eq!(user.roles(), ["0 half width", "0 half height", "0 x", "0 y", "0 angle", "1 radius", "1 x", "1 y"]);

    user.run(EditCommand::Undo);
    assert_eq!((user.roles()[5].as_str(), user.scene().b.radius()), ("", 0.0));
}

#[test]
fn picked_corners_turn_with_their_body_and_a_bad_outline_says_why() {
    let mut user = User::picking("Collider<0 0; 4 0; 0 2; 4 2> Body<100 50 / 90>");
    user.run(PasteCommand::SetForm(PickForm::Points));
    user.take([0]);
    user.run(PasteCommand::TakeUpTo(7));
    let problem = user.editor.workspace().history().paste().unwrap().problem().unwrap();
    assert!(Language::En.say(&problem).contains("cross"));
    user.take([7, 6]);
    user.run(PasteCommand::ChooseSlot(Slot::Position(0)));
    user.take([8, 9, 10]);
    assert_eq!(user.scene().a.bounds(), Aabb { min: dvec2(98.0, 50.0), max: dvec2(100.0, 54.0) });
}
