export function Problem({ error }: { error: { message: string } | null | undefined }) {
  return (
    error && (
      <p role="alert" className="note border-l-2 border-wound bg-ink/70 px-3 py-1.5 text-wound">
        {error.message}
      </p>
    )
  );
}
