//! Files of many shapes, the list of pairs that meet, and the picture under them.

use super::*;
use crate::Owner;
use crate::formats::bitmap::tests::png;
use crate::geometry::Aabb;
use std::fs;
use std::path::{Path, PathBuf};

/// A DOTA line for an upright box that is 20 high.
fn dota(left: u32, right: u32) -> String {
    format!("{left} 0 {right} 0 {right} 20 {left} 20 ship 0\n")
}

/// 1 and 2 touch, 2 and 3 overlap deeply, and 4 and 5 are nearly the same.
pub fn ships() -> String {
    [(0, 10), (20, 30), (30, 70), (55, 95), (100, 110), (101, 110)].map(|(left, right)| dota(left, right)).concat()
}

/// In an image of 200 × 100, the first is ship 0 and the second lies in ship 3.
const PREDICTED: &str = "0 0.025 0.1 0.05 0.2 0.9\n0 0.4 0.1 0.05 0.2 0.5\n0 0.9 0.9 0.05 0.1 0.3\n";

fn written(folder: &Path, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    fs::write(folder.join(name), bytes).unwrap();
    folder.join(name)
}

impl User {
    fn among(text: &str) -> Self {
        let mut user = Self::with(text);
        user.wait(0.1);
        user
    }

    pub(super) fn pair(&self) -> [usize; 2] {
        Owner::BOTH.map(|owner| self.scene().index(owner))
    }

    fn listed(&self) -> Vec<[usize; 2]> {
        (0..).map_while(|row| self.editor.pair_list.row(row)).map(|meeting| meeting.indices).collect()
    }

    fn click_at(&mut self, modifiers: Modifiers, point: DVec2) {
        self.editor.handle(Input::Modifiers(modifiers));
        self.drag_from(self.editor.workspace().viewport().to_screen(point), DVec2::ZERO);
    }

    fn open_all(&mut self, paths: &[&Path]) {
        self.editor.read_all(paths.iter().map(|&path| Source::File(path.to_owned())).collect());
        self.wait(0.2);
    }

    pub(super) fn picture_size(&self) -> Option<[u32; 2]> {
        self.editor.diagram().bitmap.map(|picture| picture.size())
    }
}

#[test]
fn the_list_is_sorted_and_cut_by_either_measure() {
    let mut user = User::among(&ships());
    assert_eq!((user.pair(), user.listed()), ([1, 2], vec![[4, 5], [2, 3], [1, 2]]));
    user.run(OthersCommand::SetThreshold(0.5));
    assert_eq!(user.listed(), [[4, 5]]);
    user.run(OthersCommand::SortBy(Measure::Depth));
    assert_eq!(user.listed(), [[2, 3], [4, 5], [1, 2]]);
    user.run(OthersCommand::SortBy(Measure::Depth));
    user.run(OthersCommand::SetThreshold(9.0));
    assert_eq!(user.listed(), [[4, 5], [2, 3]]);
    for (key, pair) in
        [(Key::PageDown, [4, 5]), (Key::PageDown, [2, 3]), (Key::PageDown, [2, 3]), (Key::PageUp, [4, 5])]
    {
        user.tap(key);
        assert_eq!(user.pair(), pair);
    }
}

#[test]
fn a_click_picks_b_and_with_shift_a_and_the_view_holds_still() {
    let mut user = User::among(&ships());
    user.run(ViewCommand::Toggle(crate::diagram::Overlay::Axes));
    user.run(ViewCommand::Toggle(crate::diagram::Overlay::Intervals));
    let viewport = user.editor.workspace().viewport();
    // Of two under the pointer, the smaller.
    user.click_at(Modifiers::NONE, dvec2(105.0, 10.0));
    assert_eq!(user.pair(), [1, 5]);
    user.click_at(Modifiers::SHIFT, dvec2(5.0, 10.0));
    user.wait(1.0);
    assert_eq!((user.pair(), user.editor.workspace().viewport()), ([0, 5], viewport));
    user.run(EditCommand::Undo);
    assert_eq!(user.pair(), [1, 5]);
}

#[test]
fn the_list_follows_a_shape_that_is_moved_and_then_left() {
    let mut user = User::among(&ships());
    let scale = user.editor.workspace().viewport().camera.scale;
    user.drag(Target::Body(Owner::A), dvec2(-17.0 * scale, 0.0));
    user.run(OthersCommand::ShowRow(0));
    user.wait(0.1);
    assert_eq!((user.pair(), user.listed()), ([4, 5], vec![[4, 5], [0, 1], [2, 3]]));
}

#[test]
fn a_pile_is_cut_short_with_a_count() {
    let mut user = User::among(&dota(0, 10).repeat(330));
    assert!(user.editor.is_animating());
    user.wait(0.3);
    let list = &user.editor.pair_list;
    assert_eq!((list.is_searching(), list.is_cut_short(), list.total()), (false, true, MOST_MEETINGS));
}

#[test]
fn predictions_open_beside_the_truth_at_the_size_of_its_picture() {
    let home = tempfile::tempdir().unwrap();
    let truth = written(home.path(), "harbour.txt", ships() + "1 2 3 x 5 6 7 8 ship 0\n");
    let predicted = written(home.path(), "predicted.txt", PREDICTED);
    let picture = written(home.path(), "harbour.png", png(200, 100));
    for paths in [&[&*truth, &predicted][..], &[&picture, &truth, &predicted]] {
        let mut user = User::new();
        user.open_all(paths);
        assert_eq!((user.listed(), user.picture_size()), (vec![[0, 6], [3, 7]], Some([200, 100])), "{paths:?}");
        assert_eq!(user.editor.pair_list.row(0).unwrap().iou, 1.0);
        user.run(FileCommand::ShowBadShapes);
        let Some(Dialog::Problem { causes, .. }) = &user.editor.feedback.dialog else { panic!("no dialog") };
        assert!(Language::En.say(&causes[0]).starts_with("Line 7"));
    }
}

#[test]
fn fractions_are_said_to_be_stretched_until_a_size_is_given() {
    let home = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.open(&written(home.path(), "predicted.txt", PREDICTED));
    assert!(user.notice().contains("stretched"));
    user.run(FileCommand::SetImageSize([200, 100]));
    assert_eq!(user.scene().a.bounds(), Aabb { min: DVec2::ZERO, max: dvec2(10.0, 20.0) });
    assert!(!user.editor.can(FileCommand::SetImageSize([200, 100])));
    user.run(EditCommand::Undo);
    user.open(&written(home.path(), "other.png", png(400, 100)));
    assert_eq!((user.scene().a.bounds().max, user.picture_size()), (dvec2(20.0, 20.0), Some([400, 100])));
}

#[test]
fn the_copy_that_goes_with_a_lone_shape_is_no_part_of_its_file() {
    let home = tempfile::tempdir().unwrap();
    let mut user = User::new();
    user.open_all(&[&written(home.path(), "one.txt", dota(0, 10)), &written(home.path(), "many.txt", ships())]);
    assert_eq!((user.scene().object_count(), user.listed()), (7, vec![[0, 1]]));
}

#[test]
fn labels_come_back_after_a_restart_with_their_pair_and_picture_and_are_never_saved_over() {
    let home = tempfile::tempdir().unwrap();
    let labels = written(home.path(), "harbour.txt", ships());
    written(home.path(), "harbour.png", png(200, 100));
    let mut user = User::at_home(home.path(), Some("harbour.txt"));
    user.wait(0.2);
    user.run(OthersCommand::ShowRow(0));
    user.run(EditCommand::Turn(5.0));
    let scene = user.scene().clone();
    assert!(user.quit());

    let mut user = User::at_home(home.path(), None);
    user.wait(0.2);
    assert_eq!((user.scene(), user.picture_size()), (&scene, Some([200, 100])));
    user.run(FileCommand::Save);
    let Some(Effect::AskPath { purpose, suggestion, .. }) = user.requests.pop() else {
        panic!("no path was asked for")
    };
    assert_eq!(suggestion.file_name().unwrap(), "harbour.scene.json");
    user.editor.receive(Reply::Path { purpose, path: labels.clone(), overwrite: Overwrite::SystemAsked });
    user.settle();
    assert_eq!(fs::read_to_string(labels).unwrap(), ships());
}

#[test]
fn picking_is_no_edit_so_a_restart_shows_the_file_as_it_is_now() {
    let home = tempfile::tempdir().unwrap();
    written(home.path(), "ships.txt", ships());
    let mut user = User::at_home(home.path(), Some("ships.txt"));
    user.wait(0.1);
    user.run(OthersCommand::ShowRow(0));
    assert!(!user.editor.tabs.own().work().is_unsaved() && user.quit());
    assert_eq!(User::at_home(home.path(), None).pair(), [4, 5]);
    written(home.path(), "ships.txt", ships() + &dota(300, 310));
    let user = User::at_home(home.path(), None);
    assert_eq!((user.scene().object_count(), user.pair()), (7, [1, 2]));
}

#[test]
fn fractions_are_still_known_as_such_after_a_restart_and_a_turned_box_is_stretched_whole() {
    let home = tempfile::tempdir().unwrap();
    written(home.path(), "predicted.txt", PREDICTED);
    let mut user = User::at_home(home.path(), Some("predicted.txt"));
    user.run(EditCommand::Turn(90.0));
    assert!(user.quit());
    let mut user = User::at_home(home.path(), None);
    user.run(FileCommand::SetImageSize([200, 100]));
    let size = user.scene().body(1).bounds().size();
    assert!(size.abs_diff_eq(dvec2(40.0, 5.0), 1e-9), "{size}");
}

#[test]
fn an_export_keeps_off_the_picture_under_the_shapes() {
    let home = tempfile::tempdir().unwrap();
    let picture = written(home.path(), "harbour.png", png(200, 100));
    let mut user = User::new();
    user.open_all(&[&written(home.path(), "harbour.txt", ships())]);
    user.run(AppCommand::Export(crate::export::ImageFormat::Png));
    let Some(Effect::AskPath { purpose, suggestion, .. }) = user.requests.pop() else {
        panic!("no path was asked for")
    };
    assert_eq!(suggestion.file_name().unwrap(), "harbour.scene.png");
    user.editor.receive(Reply::Path { purpose, path: picture.clone(), overwrite: Overwrite::SystemAsked });
    user.settle();
    assert_eq!(fs::read(picture).unwrap(), png(200, 100));
}

#[test]
fn pixels_are_not_held_against_fractions() {
    let home = tempfile::tempdir().unwrap();
    let (pixels, fractions) = (written(home.path(), "a.txt", ships()), written(home.path(), "b.txt", PREDICTED));
    for (paths, count) in [([&*pixels, &fractions], 6), ([&fractions, &pixels], 3)] {
        let mut user = User::new();
        user.open_all(&paths);
        let Some(Dialog::Problem { causes, .. }) = &user.editor.feedback.dialog else { panic!("it was not refused") };
        assert!(Language::En.say(&causes[0]).contains("nothing gives the image’s size"));
        assert_eq!(user.scene().object_count(), count);
    }
}

#[test]
fn of_files_that_come_together_none_is_dropped_in_silence_and_no_note_is_cut_short() {
    let home = tempfile::tempdir().unwrap();
    let paths = ["a.txt", "b.txt", "c.txt"].map(|name| written(home.path(), name, ships()));
    let mut user = User::new();
    user.open_all(&paths.each_ref().map(|path| &**path));
    assert_eq!(user.scene().name.as_deref(), Some("a.txt + b.txt"));
    let notice = user.notice();
    assert!(notice.starts_with("Read 6 shapes") && notice.contains("Not opened: c.txt."), "{notice}");
}

/// CVAT's XML, with upright boxes that are 20 high in each image.
fn cvat(images: &[(&str, &[(u32, u32)])]) -> String {
    let shape =
        |(left, right): &(u32, u32)| format!(r#"<box label="ship" xtl="{left}" ytl="0" xbr="{right}" ybr="20"/>"#);
    let image = |(name, boxes): &(&str, &[_])| {
        format!(
            r#"<image name="{name}" width="200" height="100">{}</image>"#,
            String::from_iter(boxes.iter().map(shape))
        )
    };
    format!("<annotations>{}</annotations>", String::from_iter(images.iter().map(image)))
}

impl User {
    fn images(&mut self) -> Vec<(String, Option<usize>)> {
        self.wait(0.1);
        let (document, counts) = (self.editor.workspace().document(), &self.editor.workspace().record().pair_counts);
        (0..).zip(document.scenes()).map(|(index, scene)| (scene.name.clone().unwrap(), counts.get(index))).collect()
    }
}

fn named(images: &[(&str, usize)]) -> Vec<(String, Option<usize>)> {
    images.iter().map(|&(name, count)| (name.to_owned(), Some(count))).collect()
}

#[test]
fn the_window_pages_through_the_images_and_each_has_its_own_bitmap_and_edits() {
    let home = tempfile::tempdir().unwrap();
    let three: &[_] = &[(0, 10), (5, 15), (8, 30)];
    written(home.path(), "set.xml", cvat(&[("a.png", three), ("none.png", &[]), ("b.png", &[(0, 10)])]));
    written(home.path(), "b.png", png(20, 10));
    let mut user = User::at_home(home.path(), Some("set.xml"));
    assert!(user.notice().contains("1 image has no shapes"), "{}", user.notice());
    assert_eq!((user.images(), user.picture_size()), (named(&[("a.png", 3), ("b.png", 0)]), None));
    user.run(EditCommand::Turn(5.0));
    user.tap(Key::PageDown);
    user.wait(0.1);
    assert_eq!((user.page(), user.picture_size()), ((1, 2), Some([20, 10])));
    assert!(user.notice().contains("B is a copy") && user.quit());

    let mut user = User::at_home(home.path(), None);
    user.wait(0.1);
    assert_eq!((user.page(), user.picture_size()), ((1, 2), Some([20, 10])));
    user.tap(Key::PageUp);
    assert_eq!((user.b().angle, user.picture_size()), (5.0, None));
}

#[test]
fn two_files_are_matched_image_by_image() {
    let home = tempfile::tempdir().unwrap();
    let (one, two): (&[_], &[_]) = (&[(0, 10)], &[(0, 10), (5, 15)]);
    let truth = written(home.path(), "truth.xml", cvat(&[("a.png", two), ("b.png", two), ("c.png", one)]));
    let found = written(home.path(), "found.xml", cvat(&[("b.jpg", one), ("d.jpg", two)]));
    let unrelated = written(home.path(), "other.xml", cvat(&[("x.png", one), ("y.png", one)]));
    let mut user = User::new();
    user.open_all(&[&truth, &found]);
    assert_eq!(user.images(), named(&[("a.png", 0), ("b.png", 2), ("c.png", 0), ("d.jpg", 0)]));
    user.open_all(&[&truth, &unrelated]);
    assert!(matches!(user.editor.feedback.dialog, Some(Dialog::Problem { .. })));
}
