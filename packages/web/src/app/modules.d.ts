// The build resolves `lucide-preact/NAME` to that one icon.
declare module 'lucide-preact/*' {
  const Icon: import('lucide-preact').LucideIcon;
  export default Icon;
}
