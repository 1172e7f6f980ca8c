# Sums up the output of QEMU's `-d exec,cpu` on Arm, taken one instruction at a time. For each
# function named `probe_*`, with all that it calls, and then for the whole image, it prints:
# name, calls, instructions in all, on average and at most, and the most bytes of stack.

function hex(digits,    value, i) {
    for (i = 1; i <= length(digits); i++)
        value = value * 16 + index("0123456789abcdef", substr(digits, i, 1)) - 1
    return value
}

# An instruction, with the function that it lies in.
$1 == "Trace" {
    if (probe == "" && $NF ~ /^probe_/) {
        probe = substr($NF, 7)
        caller = last
        count = entry = 0
        if (!calls[probe]++) order[++probes] = probe
    } else if (probe != "" && $NF == caller) {
        sum[probe] += count
        if (count > most[probe]) most[probe] = count
        probe = ""
    }
    count++
    all++
    last = $NF
}

# The registers before it. R13 is the stack pointer.
$2 ~ /^R13=/ {
    if (!($2 in address)) address[$2] = hex(substr($2, 5))
    sp = address[$2]
    if (!top) top = sp
    if (top - sp > deepest) deepest = top - sp
    if (probe != "" && !entry) entry = sp
    if (probe != "" && entry - sp > stack[probe]) stack[probe] = entry - sp
}

END {
    for (i = 1; i <= probes; i++) {
        p = order[i]
        printf "%s %d %d %.1f %d %d\n", p, calls[p], sum[p], sum[p] / calls[p], most[p], stack[p]
    }
    printf "image 1 %d %d %d %d\n", all, all, all, deepest
}
