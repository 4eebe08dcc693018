- insert:
    - { id: probe, name: probe }

# The wheel's workspace-controller lacks a dependency, and the web app shows nothing while any part waits
# for it. Its Plugins page needs none of these.
- { id: ui-sidebar, disabled: true }
- { id: ui-conversation, disabled: true }
- { id: ui-chat, disabled: true }
- { id: ui-workspace, disabled: true }
- { id: ui-workflow-run, disabled: true }
- { id: ui-skill, disabled: true }
- { id: ui-subagent, disabled: true }
- { id: ui-reference, disabled: true }
- { id: ui-secret-mask, disabled: true }
- { id: ui-schedule, disabled: true }
- { id: ui-goal, disabled: true }
- { id: ui-plan, disabled: true }
- { id: ui-user-questions, disabled: true }
- { id: ui-trajectory, disabled: true }
- { id: ui-deliverables, disabled: true }
- { id: directory-picker, disabled: true }
