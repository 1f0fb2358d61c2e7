// Stands in for cargo.exe under Wine. It hands its arguments to .ci/windows, which runs the real Cargo on Linux.

#include <stdio.h>
#include <windows.h>

int main(int count, char **arguments) {
    remove("cargo-output");
    FILE *request = fopen("cargo-draft", "wb");
    for (int index = 1; index < count; index++) fprintf(request, "%s\n", arguments[index]);
    fclose(request);
    rename("cargo-draft", "cargo-request");

    FILE *output;
    while (!(output = fopen("cargo-output", "rb"))) Sleep(20);
    for (int byte; (byte = getc(output)) != EOF;) putchar(byte);
    return 0;
}
