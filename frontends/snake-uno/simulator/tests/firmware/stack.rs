//! The deepest that the stack can go, from the image's machine code. It covers every path, which
//! watching some games would not.

use std::collections::{BTreeMap, HashMap};

const RETURN_ADDRESS_BYTES: u32 = 2;

#[derive(Default)]
struct Function<'a> {
    /// All its pushes and all the room that it makes, as if none were ever given back.
    bytes: u32,
    callees: Vec<&'a str>,
}

/// Takes what `avr-objdump -d --no-show-raw-insn` prints.
pub fn deepest(disassembly: &str) -> u32 {
    let listings = disassembly.split("\n\n").filter_map(|text| {
        let (label, code) = text.split_once(">:\n")?;
        let (start, name) = label.lines().last()?.split_once(" <")?;
        Some((u32::from_str_radix(start, 16).unwrap(), name, code))
    });
    let names = listings.clone().map(|(start, name, _)| (start, name)).collect();
    let functions = listings.map(|(_, name, code)| (name, read(name, code, &names)));
    depth(&functions.collect(), &["main"])
}

fn read<'a>(name: &str, code: &str, names: &BTreeMap<u32, &'a str>) -> Function<'a> {
    let lines: Vec<Vec<&str>> = code
        .lines()
        .map(|line| line.split([' ', '\t', ',']).filter(|word| !word.is_empty()).skip(1).collect())
        .collect();
    let number = |text: &str| u32::from_str_radix(&text[2..], 16).unwrap();
    let mut function = Function::default();
    for (index, line) in lines.iter().enumerate() {
        match line[..] {
            ["push", ..] => function.bytes += 1,
            // Reading the stack pointer's high byte begins every new frame.
            ["in", _, "0x3e", ..] => match (&lines[index + 1][..], &lines[index + 2][..]) {
                (["sbiw", _, size, ..], _) => function.bytes += number(size),
                (["subi", _, low, ..], ["sbci", _, high, ..]) => {
                    function.bytes += number(high) << 8 | number(low);
                }
                (["adiw", ..], _) => {}
                unknown => panic!("{name} moves the stack in an unknown way: {unknown:?}"),
            },
            [jump @ ("call" | "rcall" | "jmp"), .., address, _] => {
                // The name that is printed may be a linker's constant that lies near the address.
                let (_, &callee) = names.range(..=number(address)).next_back().unwrap();
                if jump != "jmp" || callee != name {
                    function.callees.push(callee);
                }
            }
            ["icall" | "ijmp" | "sei", ..] => panic!("{name} has an indirect jump or interrupts"),
            _ => {}
        }
    }
    function
}

fn depth(functions: &HashMap<&str, Function>, path: &[&str]) -> u32 {
    let (name, callers) = path.split_last().unwrap();
    assert!(!callers.contains(name), "recursion: {path:?}");
    let function = &functions[name];
    let callees =
        function.callees.iter().map(|&callee| depth(functions, &[path, &[callee]].concat()));
    RETURN_ADDRESS_BYTES + function.bytes + callees.max().unwrap_or(0)
}

#[test]
fn it_adds_up_the_frames_of_the_deepest_path() {
    let disassembly = "
00000010 <main>:
  10:\tpush\tr28
  12:\tcall\t0x20\t; 0x20 <small>
  16:\tcall\t0x30\t; 0x30 <large>
  1a:\tjmp\t0x12\t; 0x12 <__EEPROM_REGION_LENGTH__+0x1>

00000020 <small>:
  20:\tin\tr29, 0x3e\t; 62
  22:\tsbiw\tr28, 0x0c\t; 12
  24:\tret

00000030 <large>:
  30:\tin\tr29, 0x3e\t; 62
  32:\tsubi\tr28, 0x10\t; 16
  34:\tsbci\tr29, 0x01\t; 1
  36:\tjmp\t0x20\t; 0x20 <small>";
    assert_eq!(deepest(disassembly), (2 + 1) + (2 + 0x110) + (2 + 12));
}
