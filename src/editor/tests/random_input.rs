use super::world::World;
use super::*;
use crate::Owner;
use crate::analysis::cross_calculation;
use crate::diagram::{DisplayList, Mark, Overlay};
use crate::lessons::CASES;
use crate::methods::METHODS;
use crate::scene::Presentation;
use fastrand::Rng;
use std::collections::HashSet;

const BUTTONS: [PointerButton; 4] =
    [PointerButton::Primary, PointerButton::Primary, PointerButton::Secondary, PointerButton::Middle];

fn any_number(random: &mut Rng) -> f64 {
    let extremes = [0.0, -0.0, 1e30, -1e30, 1e-100, 5e-324, 1e31, f64::NAN, f64::INFINITY, 90.0];
    match random.u8(..4) {
        0 => extremes[random.usize(..extremes.len())],
        1 => (random.f64() - 0.3) * 10.0_f64.powi(random.i32(-40..31)),
        _ => (random.f64() - 0.3) * 300.0,
    }
}

fn any_command(random: &mut Rng) -> Command {
    let (owner, axis) = (Owner::BOTH[random.usize(..2)], random.usize(..2));
    let fields = [
        Field::Center(owner, axis),
        Field::Size(owner, axis),
        Field::Angle(owner),
        Field::Radius(owner),
        Field::Corner(owner, random.usize(..5), axis),
        Field::Motion(axis),
    ];
    let others = [
        FileCommand::OpenCase(random.usize(..CASES.len())).into(),
        EditCommand::Reshape([Form::Rectangle, Form::Polygon, Form::Regular(random.usize(3..9))][random.usize(..3)])
            .into(),
        EditCommand::Reshape([Form::Circle, Form::Capsule, Form::RoundedBox, Form::L, Form::Star][random.usize(..5)])
            .into(),
        ViewCommand::PickPiece(owner, random.usize(..4)).into(),
        ViewCommand::Toggle(Overlay::PUBLIC[random.usize(..Overlay::PUBLIC.len())]).into(),
        ViewCommand::Toggle(Overlay::ProjectionFix).into(),
        ViewCommand::Step(
            [
                StepControl::Start(&crate::methods::SAT),
                StepControl::Start(&crate::methods::VERTEX_AND_EDGE),
                StepControl::Stop,
            ][random.usize(..3)],
        )
        .into(),
        ViewCommand::Step(StepControl::Stop).into(),
        CompareCommand::Choose(METHODS[random.usize(..METHODS.len())]).into(),
        PageCommand::GoTo(random.usize(..crate::lessons::lessons().len() + 2)).into(),
        AppCommand::Show(Tab::Explore).into(),
        CourseCommand::Predict.into(),
        EditCommand::RoundToF32.into(),
        EditCommand::MoveToOrigin.into(),
        EditCommand::NegateAngles.into(),
        EditCommand::RemoveMotion.into(),
        EditCommand::FlipY.into(),
        OthersCommand::Pick(owner, random.usize(..6)).into(),
        OthersCommand::ShowRow(random.usize(..3)).into(),
        OthersCommand::ShowAll.into(),
    ];
    let of_pages = [
        SlideCommand::Add.into(),
        SlideCommand::AddToNewDeck.into(),
        SlideCommand::UseFile.into(),
        SlideCommand::OpenExample.into(),
        SlideCommand::Update.into(),
        SlideCommand::Delete.into(),
        SlideCommand::SwitchHiding.into(),
        SlideCommand::ShowAnswer(random.bool()).into(),
        SlideCommand::ExportAll(crate::export::ImageFormat::Svg).into(),
        LogCommand::OnlyMismatches.into(),
        LogCommand::SortByError.into(),
        LogCommand::Play.into(),
        LogCommand::NextSpeed.into(),
        LogCommand::Follow.into(),
        FileCommand::Open.into(),
        FileCommand::OpenBeside.into(),
        FileCommand::Save.into(),
        FileCommand::OpenEarlierWork(random.usize(..4)).into(),
    ];
    match random.u16(..2000) {
        1700.. => of_pages[random.usize(..of_pages.len())],
        0 => CompareCommand::FindFailure.into(),
        1..900 => EditCommand::Set(fields[random.usize(..fields.len())], any_number(random)).into(),
        _ => others[random.usize(..others.len())],
    }
}

fn act(user: &mut User, random: &mut Rng, display_list: &DisplayList, seen: &mut HashSet<String>) {
    // Two pastes that wait for a gesture to end come on in one frame, and the first is seen only by undoing.
    let mut paste = |user: &mut User, text: &str| {
        seen.insert(bits(&User::with(text)));
        user.paste(text);
    };
    let keys: Vec<_> = input::all_bindings().collect();
    let (modifiers, key, _) = keys[random.usize(..keys.len())];
    let anywhere = dvec2(random.f64() * 1000.0, random.f64() * 800.0) - 50.0;
    let (owner, index) = (Owner::BOTH[random.usize(..2)], random.usize(..4));
    let targets = [
        Target::Body(owner),
        Target::Rotate(owner),
        Target::EdgeHandle(owner, index),
        Target::Corner(owner, index),
        Target::Radius(owner),
        Target::MotionTip,
        Target::MotionScrub,
        Target::FreeAxis,
    ];
    let input = match random.u8(..100) {
        0..12 => Input::Pointer(Some(anywhere)),
        12..26 => Input::Pointer(display_list.place_of(targets[random.usize(..targets.len())])),
        26..38 => Input::Press(BUTTONS[random.usize(..4)]),
        38..46 => Input::Release(BUTTONS[random.usize(..4)]),
        46..51 => Input::Wheel { notches: (random.f64() - 0.45) * [4.0, 400.0][random.usize(..2)] },
        51..74 => {
            user.editor.handle(Input::Modifiers(modifiers));
            Input::KeyDown { key, is_repeat: random.u8(..8) == 0 }
        }
        74..80 => Input::KeyUp(key),
        80 => Input::FocusLost,
        81 => Input::Resize(anywhere * [1.0, 4.0, 0.01][random.usize(..3)]),
        82 => Input::Resize(dvec2(900.0, 728.0)),
        83..88 => {
            user.clock += random.f64();
            user.look_at_followed_file();
            // The map has a test of its own, and would take all the time here.
            user.editor.tabs.compare.overlays.set(Overlay::DisagreementMap, random.u8(..100) == 0);
            Input::Tick(user.clock)
        }
        88 if random.bool() => {
            let words = SlideWords {
                index: user.page().0,
                title: String::new(),
                caption: random.u8(..).to_string(),
                is_done: random.bool(),
            };
            return user.editor.receive(Reply::TypedWords(words));
        }
        88 if random.bool() => return paste(user, &String::from_iter((0..9).map(|_| logs::line(random.f64() * 20.0)))),
        88 if random.bool() => return paste(user, &super::others::ships()),
        _ => return user.editor.run(any_command(random)),
    };
    user.editor.handle(input);
}

fn is_finite(mark: &Mark) -> bool {
    match mark {
        Mark::Line { from, via, to, .. } => [from, to].into_iter().chain(via).all(|point| point.is_finite()),
        Mark::Area { points, .. } | Mark::Marker { points, .. } => points.iter().all(|point| point.is_finite()),
        Mark::Bitmap { corners, .. } => corners.iter().all(|corner| corner.is_finite()),
        Mark::Tiles { tiles, .. } => tiles.iter().flatten().all(|point| point.is_finite()),
        Mark::RoundedBox { center, size, .. } => center.is_finite() && size.is_finite(),
        Mark::Text { center, text, .. } => center.is_finite() && !text.contains("NaN") && !text.contains("inf"),
    }
}

fn says_no_nonsense(editor: &Editor) -> bool {
    let diagram = editor.diagram();
    let (scene, analysis) = (diagram.scene, diagram.analysis);
    let mut sentences = [
        analysis.axis_calculation(analysis.deciding_axis).into(),
        analysis.resolution_notes(),
        analysis.radius_calculation(analysis.deciding_axis, scene),
        analysis
            .vertices
            .iter()
            .find(|hit| !hit.crosses.is_empty())
            .map_or_else(Vec::new, |hit| cross_calculation(hit, 0, scene)),
    ]
    .concat();
    sentences.extend(
        METHODS
            .iter()
            .filter_map(|method| method.why_wrong(scene, analysis).or((method.remark)(scene)))
            .chain(analysis.motion_note()),
    );
    sentences.extend(
        editor
            .workspace()
            .view
            .stepper
            .iter()
            .flat_map(|stepper| stepper.walkthrough.describe(stepper.step(), scene, analysis).unwrap().calculation)
            .chain([analysis.measures()]),
    );
    sentences.iter().all(|sentence| !Language::En.say(sentence).contains("NaN"))
}

/// `Debug` prints every bit, and unlike `==` it tells 0 from -0.
fn bits(user: &User) -> String {
    format!("{:?}", user.editor.tabs.own().scene())
}

/// A window, and every state in which its own document has been seen.
struct Window {
    user: User,
    first: String,
    seen: HashSet<String>,
}

impl Window {
    fn open(world: &World) -> Self {
        let user = User::in_memory(&world.memory, None);
        Self { first: bits(&user), seen: HashSet::from([bits(&user)]), user }
    }

    fn look(&mut self) {
        self.seen.insert(bits(&self.user));
        // A view that is changed in the middle of a gesture reaches the slide when that ends.
        let own = self.user.editor.tabs.own();
        if let Some(shown) =
            own.presentation().filter(|_| self.user.editor.input.is_in_gesture() || own.history().is_changing())
        {
            let hides_answer = own.scene().hides_answer();
            let presentation = Presentation { hides_answer, ..own.presentation_with(&shown.overlays) };
            self.seen.insert(format!("{:?}", own.as_slide(presentation)));
        }
    }

    /// Undoes everything and redoes it. Gives back the number of steps.
    fn check_undo(&mut self, world: &mut World, seed: u64) -> usize {
        let Self { user, first, seen } = self;
        user.editor.run(AppCommand::Show(Tab::Explore));
        if user.editor.is_presenting() {
            user.editor.run(AppCommand::Present);
        }
        assert!(seen.contains(&bits(user)), "seed {seed}");
        let mut trail = vec![bits(user)];
        while user.editor.can(EditCommand::Undo) {
            user.editor.run(EditCommand::Undo);
            world.observe(user);
            assert!(seen.contains(&bits(user)), "seed {seed}");
            trail.push(bits(user));
        }
        // Undo goes to the page of the first change, and not to the page on which the run began.
        let (steps, oldest) = (trail.len() - 1, trail.pop().unwrap());
        assert!(oldest == *first || user.page().1 > 1, "seed {seed}");
        while let Some(state) = trail.pop() {
            user.editor.run(EditCommand::Redo);
            world.observe(user);
            assert_eq!(bits(user), state, "seed {seed}");
        }
        steps
    }

    fn close(&mut self, world: &mut World, seed: u64) -> usize {
        let steps = self.check_undo(world, seed);
        world.quit(&mut self.user, seed);
        steps
    }
}

fn run_seeds(seeds: std::ops::Range<u64>) {
    let first = first_seed();
    let mut checked = 0;
    for seed in seeds.clone().map(|seed| first + seed) {
        let (mut world, mut random, mut steps) = (World::new(), Rng::with_seed(seed), 0);
        let mut windows = [(); 2].map(|()| Window::open(&world));
        let mut display_list = windows[0].user.editor.frame();
        for nth in 0..1000 {
            match random.u16(..300) {
                0 => {
                    steps += windows[0].close(&mut world, seed);
                    windows[0] = Window::open(&world);
                }
                1..4 => windows.swap(0, 1),
                4..12 => world.play_another_program(&mut random),
                _ => {}
            }
            let window = &mut windows[0];
            act(&mut window.user, &mut random, &display_list, &mut window.seen);
            loop {
                window.look();
                world.observe(&window.user);
                if !world.answer(&mut window.user, &mut random) {
                    break;
                }
            }
            if nth % 3 == 0 {
                display_list = window.user.editor.frame();
                assert_eq!(display_list.marks.iter().find(|mark| !is_finite(mark)), None, "seed {seed}, input {nth}");
                assert!(nth % 10 > 0 || says_no_nonsense(&window.user.editor), "seed {seed}, input {nth}");
            }
        }
        steps += windows.iter_mut().map(|window| window.close(&mut world, seed)).sum::<usize>();
        assert!(steps > 5, "seed {seed}");
        checked += world.check_that_no_edit_is_lost(seed);
    }
    assert!(checked > 5 * seeds.count());
}

/// 100,000 inputs in all, in two tests so that they run side by side.
#[test]
fn random_input_loses_no_edit_and_is_undone_bit_for_bit() {
    run_seeds(0..50);
}

#[test]
fn more_random_input_loses_no_edit_and_is_undone_bit_for_bit() {
    run_seeds(50..100);
}
