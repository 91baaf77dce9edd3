# shellcheck shell=sh
# For the suites that run --check on real programs, after pretend_time. The first two print a line
# of shell.

hangs() { echo "$(passes 99); sleep 9999"; }

# This solver uses up all of the time once it has had so many runs, or three.
briefly() { # SOLVER [RUNS]
    : > "$NOTES/runs"
    echo "echo >> '$NOTES/runs'; [ \$(wc -l < '$NOTES/runs') -le ${2:-3} ] || { $(hangs); }; $1"
}

agrees() { # COMMAND SOLVER OPTION...
    command=$1 solver=$2 && shift 2
    shows 0 '^Agreed: .* 3 ' "$command" --timeout 1 --check "$(briefly "$solver")" "$@"
}

# These two give the check a temporary folder of its own, and see that it is left empty.
begin() { pretend_time && mkdir tmp && export TMPDIR="$PWD/tmp"; }
is_tidy() { prints 0 "$TMPDIR" find "$TMPDIR"; }
