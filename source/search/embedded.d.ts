// What scripts/embed.ts makes: the code of a thread, or a kernel in base 64.
declare module '#embedded/*' {
	const text: string;
	export default text;
}
