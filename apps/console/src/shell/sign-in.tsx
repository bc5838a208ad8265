import { Form } from "../ui/form.tsx";
import { Problem } from "../ui/problem.tsx";

export function SignIn({ refused, onToken }: { refused: boolean; onToken: (token: string) => void }) {
  return (
    <main class="sign-in">
      <Form class="card stack" onSubmit={(fields) => onToken(fields.get("token") as string)}>
        <h1 class="brand">
          <img src="icon.svg" alt="" /> oz0
        </h1>
        {refused && (
          <Problem text="The node does not know that token. It has expired or been removed, or it came from the link of a node that has stopped since." />
        )}
        <p>
          Open the link that <code>oz0 serve</code> printed, or paste it here. For a token that outlasts the
          node, run <code>oz0 token create --role approver</code>.
        </p>
        <label class="field">
          Link or token
          <input name="token" type="password" autocomplete="off" required autofocus />
        </label>
        <button class="primary">Sign in</button>
      </Form>
    </main>
  );
}
