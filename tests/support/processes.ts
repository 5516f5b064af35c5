/** What signals do, in a way that Windows can follow too. There, `process.kill` ends a process whatever the signal. */

import { execFileSync } from 'node:child_process';

const isWindows = process.platform === 'win32';

function callWindows(name, pid) {
  const script = `
    Add-Type -Namespace Native -Name Nt -MemberDefinition '[DllImport("ntdll.dll")] public static extern int ${name}(IntPtr process);'
    $target = Get-Process -Id ${pid}
    exit [Native.Nt]::${name}($target.Handle)`;
  execFileSync('powershell.exe', ['-NoProfile', '-EncodedCommand', Buffer.from(script, 'utf16le').toString('base64')]);
}

/** Stops every thread of a process, as sleep does. */
export const freeze = (pid) => (isWindows ? callWindows('NtSuspendProcess', pid) : process.kill(pid, 'SIGSTOP'));

export const thaw = (pid) => (isWindows ? callWindows('NtResumeProcess', pid) : process.kill(pid, 'SIGCONT'));

/** Only a console can send a signal on Windows, so there the app is handed the event that one would raise. */
export const signal = (electron, name) =>
  electron.evaluate(
    (_, sent) => (process.platform === 'win32' ? process.emit(sent) : process.kill(process.pid, sent)),
    name,
  );
