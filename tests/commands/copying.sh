#!/bin/sh
# --check-file runs a solver among copies, and leaves the user's files as they were.
# shellcheck disable=SC2016 # a solver is a line for another shell to expand

. "$PROJECT/tests/real-solvers.sh"

huge() { dd if=/dev/zero of="$1" bs=1 count=1 seek=2000000000 2> /dev/null; }

# The script resolves links to find its own folder, and reads a name that goes up and then through
# a link.
test_a_fixed_name_is_stood_in_for() {
    begin
    mkdir -p my/src private
    ln -s "$PWD/private" in
    echo mine > in/24.txt
    echo day24 > which
    cd my
    cat > src/s.sh << 'END'
cd "$(dirname "$(readlink -f "$0")")" && echo > junk
"$(cat ../../which)" < ../../in/24.txt
END
    agrees day24 'sh src/s.sh' --check-file ./../in/24.txt
    prints 0 mine cat ../in/24.txt
    prints 0 'src\nsrc/s.sh' find src
    echo 'day22 "$(dirname "$(readlink -f "$0")")/24.txt"' > ../in/beside.sh
    agrees day22 'sh ../in/beside.sh' --check-file ../in/24.txt
    complains 2 'relative name' day24 --check true --check-file /etc/input
    complains 2 'relative name' day24 --check true --check-file .
    complains 2 'relative name' day24 --check true --check-file ..
    is_tidy
}

# The solver is a program in a subfolder, behind a link, and its build writes beside it.
test_the_folder_is_copied_whole_and_left_alone() {
    begin
    mkdir src out
    cp boss.txt input.txt
    echo mine > out/copy
    ln -s "$PWD/out" link
    printf '#!/bin/sh\nmake -s && day22 "$(dirname "$(readlink -f "$0")")/../out/copy"\n' \
        > src/solve
    chmod +x src/solve
    printf 'all: link/copy fresh\nlink/copy: input.txt\n\tcp input.txt $@\nfresh: old\n\texit 1\n' \
        > Makefile
    touch -t 202001010000 old
    touch -t 202101010000 fresh
    agrees day22 src/solve --check-file input.txt
    prints 0 mine cat out/copy
    touch -t 202201010000 old
    complains 2 src/solve day22 --check src/solve --check-file input.txt
    is_tidy
}

test_the_surroundings_are_copies_too() {
    begin
    mkdir -p common year/lib year/day
    echo 'day22 "$(dirname "$0")/../year/inputs/22"' > common/run.sh
    echo mine > year/lib/results
    cd year/day
    vandalism='echo > ../lib/results && echo > ../../new && rm -r ../lib/*'
    agrees day22 "$vandalism && sh ../../common/run.sh" --check-file ../inputs/22
    prints 0 'mine' cat ../lib/results
    prints 0 '../day ../lib ../../n*' echo ../* ../../n*
}

test_what_is_too_large_is_left_out_and_named_where_it_matters() {
    begin
    mkdir -p far here/cache
    huge far/big
    cd here
    agrees day22 '[ ! -e ../far ] && day22' --check-file input.txt
    complains 2 ' far, too large' day22 --check 'ls ../far' --check-file input.txt
    shows 1 '^Wrong: ' day22 --check "$(passes 1); echo {hp} 7" --check-file input.txt
    huge cache/big
    complains 2 ' cache, too large' day22 --check 'echo > cache/new' --check-file input.txt
    prints 0 big ls cache
}

test_the_home_folder_and_the_temporary_folder_are_no_surroundings() {
    begin
    mkdir -p home/day home/inputs other
    touch home/secret home/inputs/beside tmp/secret
    export HOME="$PWD/home"
    cd other
    agrees day22 '[ -e ../boss.txt ] && [ ! -e ../home ] && [ ! -e ../tmp ] && day22' \
        --check-file input.txt
    cd ../home/day
    sees_only_inputs='[ ! -e ../secret ] && [ ! -e ../../boss.txt ] && [ -e ../inputs/beside ]'
    agrees day22 "$sees_only_inputs && day22 ../inputs/22" --check-file ../inputs/22
    complains 2 'the rest of .*/home is never copied' \
        day22 --check 'cat ../secret' --check-file input.txt
    cd ..
    agrees day22 '[ -e secret ] && [ ! -e ../boss.txt ] && day22' --check-file input.txt
}

# The folder called outside has no copy, since it is beyond the home folder.
test_a_link_leads_to_a_copy_or_a_program_and_never_carries_the_input() {
    begin
    mkdir -p outside home/day/bin
    export HOME="$PWD/home" OUTSIDE="$PWD/outside"
    echo mine > outside/22
    ln -s "$BUILT/day22" outside/python
    cd home/day
    ln -s ../../../outside/python bin/python3
    ln -s python3 bin/python
    ln -s ../../outside/22 input.txt
    ln -s "$PWD/input.txt" alias
    ln -s "$OUTSIDE/absent" dangling
    ln -s "$OUTSIDE" ../inputs
    ln -s "$HOME" above
    agrees day22 'echo > dangling && bin/python alias' --check-file input.txt
    agrees day22 '../inputs/python ../inputs/22' --check-file ../inputs/22
    agrees day22 'echo > above/day/bin/new && day22 above/day/input.txt' --check-file input.txt
    agrees day22 'day22 in/22 && rm -r in && ln -s "$OUTSIDE" in' --check-file in/22
    prints 0 mine cat "$OUTSIDE/22"
    prints 0 '22\npython' ls "$OUTSIDE"
    prints 0 'python\npython3' ls bin
}

# The notes may be executed, as every file on some disks may, but are no program.
test_nothing_is_written_through_a_link() {
    begin
    mkdir -p outside/target outside/big home/day
    export HOME="$PWD/home"
    for file in notes target/solver big/result; do echo mine > outside/$file; done
    chmod +x outside/notes
    huge outside/big/blob
    ln -s ../notes outside/target/link
    ln -s "$PWD/outside/target" "$PWD/outside/notes" home/day
    cd home/day
    agrees day22 'grep -q . target/solver && day22 | tee target/solver target/link notes' \
        --check-file in
    ln -s ../../outside/big cache
    complains 2 'cache, a link to .*/big, .* too large' \
        day22 --check 'echo > cache/result' --check-file in
    prints 0 'mine\nmine\nmine' cat notes target/solver cache/result
}

test_cargos_build_folder_is_not_named_in_a_copy() {
    begin
    export CARGO_TARGET_DIR="$PWD/target"
    agrees day22 '[ -z "$CARGO_TARGET_DIR" ] && day22' --check-file in
    agrees day22 '[ -n "$CARGO_TARGET_DIR" ] && day22'
}

# A limit on the size of files stands in for a full disk.
test_what_cannot_be_written_is_taken_back_and_named_once() {
    begin
    mkdir -p day/data
    cd day
    touch data/empty
    seq 99999 > data/numbers
    trap '' XFSZ
    ulimit -f 100
    complains 2 'left out data, too large' day22 --check '[ ! -e data ] || day22' --check-file in
}

. "$PROJECT/tests/testing.sh"
